from django.db import connection
from django.utils import timezone

from campaign.models.campaigns import Campaign
from campaign.services.displays import create_display
from campaign.services.invites import create_invite
from campaign.services.webhooks import add_webhook
from campaign.site.archive.deleting import delete_campaign
from tests.support.acting import Api, Pages, act, refused
from tests.support.archives import archive_of, content_of, imported, new_founder, row_counts
from tests.support.cast import Cast


def test_deleting_removes_every_row_of_the_campaign_and_no_other(demo_gm):
    archive, founder = archive_of(demo_gm), new_founder()
    before = row_counts()
    seat = imported(archive, founder)
    act(seat, create_invite)
    act(seat, create_display, name="TV", party=None)
    webhook = act(seat, add_webhook, name="Bot", format="generic", url="https://bot.test/in")
    webhook.deliveries.create(campaign=seat.campaign, at=timezone.now(), delivered=True)
    api = Api(seat)
    assert api.post("perks/", {"Idempotency-Key": "k"}, name="Luck").status_code == 201

    response = api.post("delete/", {"Idempotency-Key": "d"}, name=seat.campaign.name)

    assert response.status_code == 204
    connection.check_constraints()
    assert row_counts() == before
    assert content_of(archive_of(demo_gm)) == content_of(archive)
    assert api.get("").status_code == 401


def test_the_page_offers_the_archive_and_wants_the_name(db):
    cast = Cast("Caf\u00e9  Noir")
    pages = Pages(cast.gm)
    assert pages.url("download-archive") in pages.read("delete-campaign")

    wrong = pages.submit("delete-campaign", name="Cafe")
    assert "Type the campaign's name" in wrong.json()["errors"]["name"][0]
    assert Campaign.objects.exists()

    assert pages.submit("delete-campaign", name="Cafe\u0301 Noir ")["HX-Redirect"] == "/"
    assert "has been deleted" in pages.get("/").content.decode()
    assert not Campaign.objects.exists()


def test_a_gm_who_is_no_owner_cannot_delete(cast):
    with refused("owners_only"):
        act(cast.add_member("Gus", "gm"), delete_campaign, name=cast.campaign.name)
