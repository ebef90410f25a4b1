from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from campaign.models.events import Event
from campaign.prepared import prepared
from campaign.refusals import NotFound
from characters.models.characters import Character
from shop.models.wallets import Wallet
from tests.support.acting import viewer_of


@prepared
def named(campaign, names):
    return Character.objects.filter(campaign=campaign, name__in=names).order_by("name")


def test_each_call_has_its_own_arguments_and_current_rows(cast):
    assert named(cast.campaign, ["Wren"]) == [cast.wren]
    assert named(cast.campaign, ["Tam"]) == [cast.tam]
    assert named(cast.campaign, ["Wren", "Tam", "Wren"]) == [cast.tam, cast.wren]
    assert named(cast.campaign, []) == named(cast.campaign, ["' OR 1=1 --"]) == []

    Character.objects.filter(pk=cast.tam.pk).update(notes="Changed.")
    assert named(cast.campaign, ["Tam"]).one().notes == "Changed."
    with pytest.raises(NotFound):
        named(cast.campaign, ["Nobody"]).one()


def test_viewers_of_one_shape_share_the_sql_but_not_the_rows(cast):
    wallets = prepared(lambda viewer: Wallet.visible_to(viewer).values_list("character", flat=True))

    assert wallets(viewer_of(cast.bob)) == [cast.tam.id]
    assert wallets(viewer_of(cast.ann)) == [cast.wren.id]
    assert wallets(viewer_of(cast.add_member("Cy"))) == []
    assert len(wallets(viewer_of(cast.gm))) == 2


def test_times_and_related_rows(cast, django_assert_num_queries):
    since = prepared(lambda at: Event.objects.filter(at__gt=at).select_related("actor")[:1])

    with django_assert_num_queries(1):
        assert since(timezone.now() - timedelta(hours=1)).one().actor == cast.gm
    assert since(timezone.now()).first() is None


def test_reading_more_of_a_row_than_its_id_is_an_error(cast):
    namesakes = prepared(lambda character: Character.objects.filter(name=character.name))

    with pytest.raises(Character.DoesNotExist):
        namesakes(cast.wren)


def test_the_suite_notices_arithmetic_on_an_argument(cast):
    yesterday = prepared(lambda day: Event.objects.filter(day=day - 1))

    with pytest.raises(AssertionError):
        yesterday(2)


def test_threads_share_a_statement(transactional_db, cast):
    def look_up(name):
        try:
            return {named(cast.campaign, [name]).one().name for _ in range(50)}
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(look_up, ["Wren", "Tam"] * 2)) == [{"Wren"}, {"Tam"}] * 2
