import gzip
import threading
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from campaign.catch_up import catch_up
from campaign.models.campaigns import Campaign
from campaign.models.members import Member, Role
from campaign.services.api_tokens import create_api_token
from campaign.services.displays import create_display
from campaign.services.history import log_of
from campaign.services.invites import create_invite, invite_path
from campaign.services.schedule import set_schedule
from campaign.services.webhooks import add_webhook
from campaign.site.archive.exporting import export_campaign
from campaign.site.audit import audit
from characters.models.characters import Character
from shop.models.catalogue import Item
from shop.models.orders import Order, OrderStatus
from shop.services.orders import place_order
from shop.services.purchases import buy_item
from tests.support.acting import Api, Pages, act, fresh, refused, viewer_of
from tests.support.archives import archive_of, content_of, imported, new_founder
from tests.support.cast import Cast
from tests.walk.routes import AREAS, walk_of


def history_of(member):
    viewer = viewer_of(member)
    return [(e.number, e.at, str(e.actor), e.text_for(viewer)) for e in log_of(viewer)]


def test_the_demo_comes_back_the_same_and_reads_the_same_to_everybody(demo_gm):
    archive = archive_of(demo_gm)

    seat = imported(archive)

    assert seat.campaign != demo_gm.campaign
    assert content_of(archive_of(seat)) == content_of(archive) == content_of(archive_of(demo_gm))
    assert content_of(archive)["portraits"]
    assert audit(seat.campaign) == []
    before, after = (
        Member.objects.filter(campaign=gm.campaign).order_by("id") for gm in (demo_gm, seat)
    )
    assert list(map(history_of, after)) == list(map(history_of, before))


@pytest.mark.parametrize("area", AREAS)
def test_each_areas_rows_come_back_the_same(db, area):
    cast = walk_of(area, Cast()).cast
    Cast("Between")
    getattr(AREAS[area], "grow", lambda cast: None)(cast)
    archive = archive_of(cast.gm)

    assert content_of(archive_of(imported(archive))) == content_of(archive)


def test_the_file_holds_no_credentials_and_no_other_campaign(cast):
    Cast("Elsewhere")
    user = cast.ann.user
    user.set_password("plum brandy at dusk")
    user.save()
    token, secret = act(cast.ann, create_api_token, name="Bot", read_only=False)
    invite = act(cast.gm, create_invite)
    display = act(cast.gm, create_display, name="TV", party=None)
    hook = {"format": "generic", "url": "https://bot.test/s3cr3t", "audience": "gms"}
    webhook = act(cast.gm, add_webhook, name="Bot", **hook)

    text = gzip.decompress(archive_of(cast.gm)).decode()

    assert "Wren" in text
    kept_out = [user.password, user.username, secret, token.digest, invite.key, display.key]
    assert [
        each for each in [*kept_out, webhook.secret, "s3cr3t", "Elsewhere"] if each in text
    ] == []


def test_only_the_importer_gets_in_and_they_own_the_exporters_seat(cast):
    gus, founder = cast.add_member("Gus", Role.GM), new_founder()

    seat = imported(archive_of(gus), founder)

    seats = Member.objects.filter(campaign=seat.campaign).order_by("id")
    assert list(seats.values_list("name", "role", "user")) == [
        ("Gail", "owner", None),
        ("Ann", "player", None),
        ("Bob", "player", None),
        ("Gus", "owner", founder.id),
    ]
    assert Pages(cast.gm).get(Pages(seat).url("dashboard")).status_code == 404


def test_a_player_reclaims_their_character_and_plays_on_in_the_copy_alone(cast):
    seat = imported(archive_of(cast.gm))
    wren = Character.objects.get(campaign=seat.campaign, name="Wren")
    invite = act(seat, create_invite, seat=wren.player)

    Pages(cast.ann).post(invite_path(invite), {"name": "Ann"})

    ann = fresh(wren.player)
    assert ann.user == cast.ann.user
    act(ann, buy_item, character=wren, item=Item.objects.get(campaign=seat.campaign, name="Rope"))
    assert (fresh(wren).wallet.today, fresh(cast.wren).wallet.today) == (80, 100)
    assert audit(seat.campaign) == []


def test_it_arrives_paused_and_only_timed_orders_go_on(cast):
    act(cast.gm, set_schedule, day_mode="scheduled")
    act(cast.ann, place_order, character=cast.wren, item=cast.nails)
    archive = archive_of(cast.gm)

    with time_machine.travel(timezone.now() + timedelta(days=30)):
        seat = imported(archive)
        campaign = catch_up(fresh(seat.campaign))

        assert (campaign.paused, campaign.day, campaign.next_day_end) == (True, 1, None)
        assert Order.objects.get(campaign=campaign).status == OrderStatus.DELIVERED
        assert act(seat, set_schedule, paused=False).next_day_end > timezone.now()


def test_only_gms_export_and_only_founders_import(cast):
    with refused("gms_only"):
        archive_of(cast.ann)
    with refused("founders_only"):
        imported(archive_of(cast.gm), cast.ann.user)


def test_the_page_and_the_api_give_a_file_that_a_repeated_form_imports_once(cast):
    cast.configure(name='Соль / "Road"')
    cast.gm.user.may_create_campaigns = True
    cast.gm.user.save()
    pages = Pages(cast.gm)
    download = pages.get(pages.url("download-archive"))
    archive = download.getvalue()

    def upload(key):
        form = {"archive": SimpleUploadedFile("a.daybook", archive), "idempotency_key": key}
        return pages.post("/campaigns/import/", form)["Location"]

    assert download["Content-Disposition"].endswith("%D1%8C-road-day-1.daybook")
    assert int(download["Content-Length"]) == len(archive)
    assert upload("first") == upload("first") != upload("second")
    assert Campaign.objects.count() == 3
    api = Api(cast.gm, read_only=True)
    by_api = api.get("archive/", {"Accept": "application/octet-stream"}).getvalue()
    assert content_of(by_api) == content_of(archive_of(cast.gm))


def test_an_export_is_of_one_moment_and_play_goes_on_during_it(transactional_db):
    cast = Cast()
    before = content_of(archive_of(cast.gm))
    purchases = []

    def buy():
        purchases.append(act(cast.ann, buy_item, character=cast.wren, item=cast.rope))
        connection.close()

    def buy_once_events_are_read(execute, sql, *arguments):
        if '"campaign_event"."secrets"' in sql:
            buyer = threading.Thread(target=buy)
            buyer.start()
            buyer.join()
        return execute(sql, *arguments)

    file = BytesIO()
    with connection.execute_wrapper(buy_once_events_are_read):
        export_campaign(viewer=viewer_of(cast.gm), file=file)

    assert len(purchases) == 1
    assert content_of(file.getvalue()) == before != content_of(archive_of(cast.gm))
