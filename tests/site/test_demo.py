import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from campaign.event_kinds import KINDS, kind_of
from campaign.models.campaigns import Campaign
from campaign.models.events import Event
from campaign.site.audit import audit
from characters.models.characters import Character


def add_demo(*arguments):
    printed = StringIO()
    call_command("demo", "--json", *arguments, stdout=printed)
    return json.loads(printed.getvalue())


@pytest.fixture
def demo(db):
    return add_demo("--characters", "20")


def signed_in(demo, who):
    client = Client(HTTP_HOST="localhost")
    login = client.post(demo["login"], {key: who[key] for key in ("username", "password")})
    assert login.status_code == 302
    return client


def test_the_printed_logins_and_paths_work(demo):
    gm = signed_in(demo, demo["gm"])
    assert b"Open the toll-house vault" in gm.get(demo["dashboard"]).content
    assert b"Brother Tam" in gm.get(demo["roster"]).content
    assert len(demo["players"]) >= 2
    for player in demo["players"]:
        assert b"Wallet" in signed_in(demo, player).get(player["sheet"]).content
        wallet = Client(HTTP_HOST="localhost").get(
            f"/api/v1/campaigns/{demo['campaign']}/characters/{player['character']}/wallet/",
            HTTP_AUTHORIZATION=f"Bearer {player['token']}",
        )
        assert wallet.json()["savings"] > 0


def test_it_is_lived_in_and_its_books_balance(demo):
    campaign = Campaign.objects.get(pk=demo["campaign"])
    types = Event.objects.filter(campaign=campaign).values_list("type", flat=True)

    assert (campaign.day, campaign.day_mode) == (7, "manual")
    assert Character.objects.filter(campaign=campaign).count() == 20
    assert set(map(kind_of, types)) == set(KINDS)
    assert audit(campaign) == []


def test_a_second_demo_stands_beside_the_first_with_other_secrets(demo):
    other = add_demo()

    assert other["campaign"] != demo["campaign"]
    assert not set(other["gm"].values()) & set(demo["gm"].values())
