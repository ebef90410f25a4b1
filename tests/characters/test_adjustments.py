import pytest

from characters.models.fatigue import FatigueGain
from characters.services import fatigue
from characters.services.adjustments import undo_adjustment
from characters.services.inspiration import grant_inspiration, spend_inspiration
from characters.services.stats import stats_of
from tests.support.acting import Api, Pages, act, fresh, refused
from tests.support.checks import adjust, tokens_of, undo


def condition(character):
    """Inspiration, Fatigue, and whether a question is open."""
    character = fresh(character)
    asked = fatigue.asked_fatigue().filter(character=character).exists()
    return character.inspiration, character.fatigue, asked


def answer(cast, avoid):
    return act(cast.ann, fatigue.answer_fatigue, character=cast.wren, avoid=avoid)


@pytest.fixture
def cause(cast):
    """Wren holds 1 Inspiration, and is asked about the Fatigue that this event brought."""
    adjust(cast, cast.wren, "inspiration", 1)
    return adjust(cast, cast.wren, "fatigue", 1)


def test_without_inspiration_fatigue_comes_at_once(cast):
    adjust(cast, cast.wren, "fatigue", 2)
    assert condition(cast.wren) == (0, 2, False)
    with refused("no_fatigue_asked"):
        answer(cast, True)


@pytest.mark.parametrize(("avoid", "after"), [(True, (0, 0, False)), (False, (1, 1, False))])
def test_a_holder_is_asked_and_the_answer_can_be_undone(cast, cause, avoid, after):
    assert "Avoid 1 Fatigue?" in Pages(cast.ann).read("sheet", cast.wren)
    assert "Avoid 1 Fatigue?" in Pages(cast.gm).read("dashboard")
    event = answer(cast, avoid)
    assert condition(cast.wren) == after
    undo(cast, fatigue.undo_fatigue_answer, event)
    assert condition(cast.wren) == (1, 0, True)


def test_gaining_more_takes_all_but_the_last(cast, cause):
    adjust(cast, cast.wren, "fatigue", 3)
    assert condition(cast.wren) == (1, 3, True)


def test_running_out_of_inspiration_takes_it(cast, cause):
    act(cast.ann, spend_inspiration, character=cast.wren, event=cause)
    assert condition(cast.wren) == (0, 1, False)


def test_the_days_end_takes_it(cast, cause):
    cast.end_day()
    assert condition(cast.wren) == (1, 1, False)


def test_a_gm_may_answer_but_no_other_player(cast, cause):
    path = f"characters/{cast.wren.id}/answer-fatigue/"
    assert Api(cast.bob).post(path, avoid=False).status_code == 403
    assert Api(cast.gm).post(path, avoid=False).json()["fatigue"] == 1


@pytest.mark.parametrize("avoid", [None, True, False])
def test_undoing_the_cause_reverses_whatever_became_of_it(cast, cause, avoid):
    if avoid is not None:
        answer(cast, avoid)
    undo(cast, undo_adjustment, cause)
    assert condition(cast.wren) == (1, 0, False)


def test_fatigue_that_was_cleared_cannot_be_voided(cast):
    cause = adjust(cast, cast.wren, "fatigue", 1)
    adjust(cast, cast.wren, "fatigue", -1)
    with refused("not_enough_fatigue"):
        act(cast.gm, fatigue.void_fatigue, event=cause)
    assert FatigueGain.objects.get().fate == "taken"


def test_undoing_a_grant_of_the_last_inspiration_takes_the_fatigue(cast):
    granted = act(cast.gm, grant_inspiration, character=cast.wren, reason="A Critical")
    adjust(cast, cast.wren, "fatigue", 1)
    undo(cast, undo_adjustment, granted)
    assert condition(cast.wren) == (0, 1, False)


def test_tokens_are_granted_as_earned_and_taken_daily_first(cast):
    adjust(cast, cast.wren, "tokens", 2)
    taken = adjust(cast, cast.wren, "tokens", -2)
    assert tokens_of(cast.wren) == (0, 1)
    with refused("not_enough_tokens"):
        adjust(cast, cast.wren, "tokens", -2)
    said = undo(cast, undo_adjustment, taken).data["effect"]
    assert said == "Wren gets back 1 daily token and gets back 1 earned token"
    assert tokens_of(cast.wren) == (1, 2)


def test_speed_and_ap_change_and_stay_above_zero(cast):
    slowed = adjust(cast, cast.wren, "speed", -2)
    adjust(cast, cast.wren, "max_ap", 1)
    with refused("not_enough_speed"):
        adjust(cast, cast.wren, "speed", -4)
    undo(cast, undo_adjustment, slowed)
    assert stats_of(cast.campaign, [fresh(cast.wren)])[cast.wren.id] == (5, 6)


def test_the_dialog_clears_what_each_has_and_needs_a_reason(cast):
    gm = Pages(cast.gm)
    adjust(cast, cast.wren, "fatigue", 1)
    rest = {"who": "everybody", "resource": "fatigue", "direction": "take", "amount": 3}
    assert list(gm.submit("adjust", reason=" ", **rest).json()["errors"]) == ["reason"]
    assert gm.submit("adjust", reason="A night's rest", **rest).status_code == 200
    assert condition(cast.wren) == condition(cast.tam) == (0, 0, False)
    assert gm.submit("adjust", reason="Another", **rest).json()["code"] == "not_enough_fatigue"


def test_a_long_roster_is_searched_and_keeps_what_is_ticked(cast):
    for number in range(25):
        cast.add_character(f"Extra {number}")
    gm = Pages(cast.gm)
    dialog = gm.read("adjust", characters=cast.wren.id)
    assert "Find by name" in dialog and ">Wren<" in dialog and ">Tam<" not in dialog
    found = gm.read("find-characters", find="ta", characters=cast.wren.id)
    assert ">Wren<" in found and ">Tam<" in found and "Extra" not in found


def test_the_api_adjusts_each_resource_under_its_rule_set(cast):
    gm, path = Api(cast.gm), f"characters/{cast.wren.id}/adjust/"
    for resource in ("savings", "tokens", "fatigue", "inspiration", "speed"):
        sheet = gm.post(path, resource=resource, amount=2, reason="A gift").json()
    assert (sheet["tokens"]["earned"], sheet["fatigue"], sheet["inspiration"]) == (2, 2, 2)
    assert (sheet["speed"], fresh(cast.wren).wallet.savings) == (7, 2)
    assert gm.post(path, resource="tokens", amount=0, reason="Nothing").status_code == 400
    cast.configure(dice_rules=False)
    assert gm.post(path, resource="fatigue", amount=1, reason="x").json()["code"] == "rules_off"
