"""Webhooks through their pages and the API."""
import re

import pytest

from campaign import limits
from campaign.models.events import Event
from campaign.models.receipts import Receipt
from campaign.models.webhooks import Webhook
from tests.support.acting import Api, Pages, fresh, refused
from tests.support.receivers import answer, deliver

URL = "https://bot.test/a-token"
BODY = {"name": "Bot", "format": "generic", "url": URL, "audience": "gms", "kinds": ["days"]}


def assert_kept_secret(webhook, *texts):
    records = [list(Receipt.objects.values()), list(Event.objects.values())]
    for text in map(str, [*records, *texts]):
        assert "a-token" not in text and webhook.secret not in text


def test_the_page_shows_the_secret_once(cast):
    gm = Pages(cast.gm)
    first, repeat = (gm.submit("new-webhook", idempotency_key="k", **BODY) for _ in range(2))
    webhook = Webhook.objects.get()
    assert webhook.secret in first.content.decode()
    later = [gm.read("webhooks"), gm.read("edit-webhook", webhook)]
    assert_kept_secret(webhook, repeat.content, gm.cookies, *later)


def test_the_api_shows_the_secret_once(cast):
    api = Api(cast.gm)
    first, repeat = (api.post("webhooks/", {"Idempotency-Key": "k"}, **BODY) for _ in range(2))
    webhook = Webhook.objects.get()
    assert first.json() == repeat.json() | {"secret": webhook.secret}
    assert_kept_secret(webhook, repeat.content, api.get("webhooks/").content)


@pytest.mark.parametrize(
    "field, mistake",
    [
        ("url", {"url": "https://10.0.0.1/"}),
        ("party", {"audience": "party"}),
        ("kinds", {"kinds": []}),
    ],
)
def test_a_mistake_is_shown_beside_its_field(cast, field, mistake):
    form = Pages(cast.gm).submit("new-webhook", **BODY | mistake).content.decode()
    assert re.findall(r'id="\w+-(\w+)-error"', form) == [field]
    assert 'value="Bot"' in form
    assert list(Api(cast.gm).post("webhooks/", **BODY | mistake).json()["errors"]) == [field]
    assert not Webhook.objects.exists()


def test_an_edit_keeps_the_address_unless_given_one(cast, receiver):
    hook = receiver.hook(cast.gm)
    edits = {"name": "Scouts", "audience": "party", "party": cast.party, "kinds": ["rolls"]}
    assert Pages(cast.gm).submit("edit-webhook", hook, url="", **edits).status_code == 200
    now = fresh(hook)
    assert (now.url, now.party, now.kinds) == (hook.url, cast.party, ["rolls"])

    api, path = Api(cast.gm), f"webhooks/{hook.id}/"
    assert api.patch(path, name="Late", revision=1).json()["code"] == "edited_meanwhile"
    edited = api.patch(path, audience="everybody", url=URL).json()
    assert (edited["party"], edited["host"], edited["name"]) == (None, "bot.test", "Scouts")


def test_what_came_of_a_test_is_shown(cast, receiver):
    hook, receiver.answers = receiver.hook(cast.gm), [answer(503)]
    gm = Pages(cast.gm)
    gm.submit("test-webhook", hook)
    assert "Sending a test" in gm.read("webhooks")
    assert receiver.received == []

    deliver(hook)
    assert "503 Service Unavailable" in gm.read("webhooks")
    [delivery] = Api(cast.gm).get(f"webhook-deliveries/?webhook={hook.id}").json()["results"]
    assert (delivery["summary"], delivery["delivered"]) == ("Test message", False)


def test_a_campaign_has_a_limited_number(cast, receiver):
    hooks = [receiver.hook(cast.gm) for _ in range(limits.WEBHOOKS)]
    with refused("too_many_webhooks"):
        receiver.hook(cast.gm)
    Api(cast.gm).post(f"webhooks/{hooks[0].id}/remove/")
    assert receiver.hook(cast.gm).is_active
