"""The log, the inbox and undoing from the log. Each app tests what its own undos bring back."""
import pytest

from campaign.event_kinds import KINDS
from campaign.event_types import EVENT_TYPES
from campaign.models.events import Event
from campaign.site.services.undo import UNDO
from campaign.site.views.history import PAGE_SIZE
from characters.services.adjustments import adjust_character
from characters.services.spending import buy_unlock, raise_score
from shop.services.adjustments import adjust_savings
from shop.services.purchases import buy_item
from tests.support.acting import Api, Pages, act, fresh


@pytest.fixture
def purchase(cast):
    return act(cast.ann, buy_item, character=cast.wren, item=cast.rope)


def give_token(cast, reason):
    return act(
        cast.gm, adjust_character, character=cast.wren, resource="tokens", amount=1, reason=reason
    )


def test_the_undo_map_and_the_kinds_name_only_real_events():
    nouns = {name.partition(".")[0] for name in EVENT_TYPES}

    assert UNDO.keys() <= EVENT_TYPES.keys()
    assert {noun for kind in KINDS.values() for noun in kind.nouns.split()} <= nouns


def test_the_log_is_filtered_by_character_kind_and_day(cast, purchase):
    cast.end_day()
    act(cast.bob, raise_score, character=cast.tam, ability="strength")
    pages = Pages(cast.gm)

    def shown(**query):
        page = pages.read("history", **query)
        return "bought 1 × Rope" in page, "Tam raised Strength" in page

    assert shown() == (True, True)
    assert shown(name="wre") == shown(kind="money") == shown(day=1) == (True, False)
    assert shown(character=cast.tam.id) == shown(kind="exp") == shown(day=2) == (False, True)
    assert shown(day="soon") == (False, False)


def test_older_pages_neither_skip_nor_repeat(cast):
    events = [give_token(cast, f"Gift {number}.") for number in range(PAGE_SIZE + 2)]
    pages = Pages(cast.ann)
    first = pages.read("history")
    second = pages.read("history", before=events[2].number)

    assert f"before={events[2].number}" in first
    assert [f"Gift {n}." in first for n in (1, 2)] == [False, True]
    assert [f"Gift {n}." in second for n in (1, 2)] == [True, False]


def test_the_preview_says_what_comes_back_and_changes_nothing(cast, purchase):
    page = Pages(cast.gm).read("undo", purchase.event)

    assert "Wren returned 1 × Rope" in page and "2s" in page
    assert fresh(cast.wren).wallet.today == 80


def test_an_event_is_undone_once(cast, purchase):
    api = Api(cast.gm)
    undone = api.post(f"events/{purchase.event_id}/undo/", reason="Wrong shelf.")
    again = api.post(f"events/{purchase.event_id}/undo/")

    assert undone.json()["type"] == "purchase.undone"
    assert (again.status_code, again.json()["code"]) == (409, "already_undone")
    assert fresh(cast.wren).wallet.today == 100
    assert "Undone" in Pages(cast.ann).read("history")


def test_an_obstacle_is_named_before_the_click(cast):
    stealth = act(cast.ann, buy_unlock, character=cast.wren, unlock=cast.stealth)
    act(cast.ann, buy_unlock, character=cast.wren, unlock=cast.tracking)
    page = Pages(cast.gm).read("undo", stealth.event)

    assert "Tracking" in page and "Undo it" not in page


def test_a_days_end_cannot_be_undone(cast):
    cast.end_day()
    ended = Event.objects.get(campaign=cast.campaign, type="day.ended")

    assert Api(cast.gm).post(f"events/{ended.id}/undo/").json()["code"] == "cannot_undo"


def test_the_inbox_counts_what_others_did_until_it_is_opened(cast):
    ann, api = Pages(cast.ann), Api(cast.ann)
    ann.read("inbox")
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    give_token(cast, "For the song.")

    assert 'data-title-count="1"' in ann.read("sheet", cast.wren)
    assert [event["type"] for event in api.get("inbox/").json()["results"]] == ["tokens.adjusted"]
    assert "For the song." not in Pages(cast.bob).read("inbox")
    assert "For the song." in ann.read("inbox")
    assert 'data-title-count="1"' not in ann.read("sheet", cast.wren)
    assert api.get("inbox/").json()["results"] == []


def test_viewing_as_a_player_leaves_their_inbox_unread(cast):
    give_token(cast, "For the song.")
    page = Pages(cast.gm).get(f"/c/{cast.campaign.id}-as-{cast.ann.id}/inbox/")

    assert b"For the song." in page.content
    assert fresh(cast.ann).inbox_seen < fresh(cast.campaign).last_event


def test_a_gift_to_many_is_undone_wholly_or_not_at_all(cast):
    gm, both = Api(cast.gm), [cast.wren, cast.tam]
    for amount in (7, 20):
        gift = {"who": "everybody", "direction": "give", "amount": amount, "reason": "Wages."}
        Pages(cast.gm).submit("give-money", **gift)
    undo = f"events/{Event.objects.filter(character=cast.tam).latest('number').id}/undo/"
    act(cast.gm, adjust_savings, character=cast.wren, amount=-10, reason="A fine.")
    fine = Event.objects.latest("number")

    assert gm.post(undo, together=True).status_code == 409
    assert [fresh(each).wallet.savings for each in both] == [17, 27]

    gm.post(f"events/{fine.id}/undo/")
    assert gm.post(undo, together=True).status_code == 200
    assert [fresh(each).wallet.savings for each in both] == [7, 7]
