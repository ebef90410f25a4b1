import pytest

from clocks.services.amending import allow_skill, set_helper, strike_skill
from clocks.services.helping import offer_help, withdraw_help
from tests.clocks.playing import (
    add_clock,
    add_hireling,
    cast_for,
    learn,
    resolve,
    roll,
    set_scores,
    totals,
)
from tests.support.acting import Api, Pages, act, fresh, refused


@pytest.fixture
def clock(cast):
    set_scores(cast.tam, dexterity=6, willpower=3)
    return add_clock(cast, skill_scores=["cunning"])


def offer(cast, clock):
    return act(cast.bob, offer_help, clock=clock, helper=cast.tam, character=cast.wren)


def test_another_players_character_helps_only_while_they_offer(cast, clock, faces):
    act(cast.bob, withdraw_help, offer=offer(cast, clock))
    with refused("help_not_offered"):
        roll(cast.ann, clock, cast.wren, helper=cast.tam)
    with refused("not_your_character"):
        act(cast.ann, offer_help, clock=clock, helper=cast.tam, character=cast.wren)
    offer(cast, clock)
    faces.append(10)
    assert totals(roll(cast.ann, clock, cast.wren, helper=cast.tam)) == [17]


def test_the_sheet_offers_the_best_help_in_one_tap(cast, clock, faces):
    offer(cast, clock)
    mule = add_hireling(cast, willpower=5, skills=[cast.stealth])
    ann = Pages(cast.ann)
    assert "With Mule: Cunning +8" in ann.read("sheet", cast.wren)
    assert "Tam: Cunning +7" in ann.read("roll", character=cast.wren.id, clock=clock.id)
    faces.append(10)
    ann.submit("roll", character=cast.wren, clock=clock, helper=f"hireling-{mule.id}")
    assert totals(clock.rolls.get()) == [18]


@pytest.mark.parametrize("key", ["hireling-{}", "hireling-", "mule"])
def test_a_hireling_serves_only_its_own_character(cast, clock, key):
    helper = key.format(add_hireling(cast).id)
    answer = Pages(cast.bob).submit("roll", character=cast.tam, clock=clock, helper=helper)
    assert answer.json()["errors"] == {"helper": ["That isn't one of the choices."]}


def test_one_skill_counts_once_whoever_brings_it(cast, clock):
    learn(cast, cast.wren, cast.stealth)
    learn(cast, cast.tam, cast.stealth)
    assert totals(roll(cast.gm, clock, cast.wren, die=10, helper=cast.tam)) == [19]


def test_the_swap_can_be_chosen_within_the_skill_score(cast, clock):
    with refused("invalid"):
        roll(cast.gm, clock, cast.wren, helper=cast.tam, swap="strength")
    made = roll(cast.gm, clock, cast.wren, die=10, helper=cast.tam, swap="willpower")
    assert totals(made) == [14]


def test_nobody_both_rolls_and_helps_or_has_two_helpers(cast, clock):
    with refused("helper_is_rolling"):
        roll(cast.gm, clock, cast.wren, cast.tam, helper=cast.tam)
    rollers = [{"character": cast.wren, "helper": cast.tam, "hireling": add_hireling(cast)}]
    assert Api(cast.gm).post("rolls/", clock=clock, rollers=rollers).status_code == 400


def test_a_helper_gets_no_fatigue(cast):
    resolve(cast.gm, roll(cast.gm, add_clock(cast), cast.wren, die=1, helper=cast.tam))
    assert (fresh(cast.wren).fatigue, fresh(cast.tam).fatigue) == (1, 0)


def test_a_helper_whom_a_gm_assigns_to_a_called_roll_needs_no_offer(cast, clock, faces):
    called = roll(cast.gm, clock, cast.wren)
    act(cast.gm, set_helper, roll=called, character=cast.wren, helper=cast.tam)
    faces.append(10)
    assert totals(cast_for(cast.ann, called, cast.wren)) == [17]


def test_striking_help_takes_its_swap_and_its_skills(cast, clock):
    learn(cast, cast.tam, cast.stealth)
    made = roll(cast.gm, clock, cast.wren, die=10, helper=cast.tam)
    Pages(cast.gm).submit("set-helper", made, character=cast.wren)
    assert totals(made) == [12]


def test_a_gm_allows_and_strikes_skills_until_the_roll_is_resolved(cast, clock):
    learn(cast, cast.wren, cast.stealth, cast.tracking)
    made = roll(cast.gm, clock, cast.wren, die=10)
    whose = {"roll": made, "character": cast.wren}
    assert "Allow Tracking +2" in Pages(cast.gm).read("adjust-roll", made, character=cast.wren.id)
    assert totals(act(cast.gm, allow_skill, skill=cast.tracking, **whose)) == [16]
    with refused("skill_not_available"):
        act(cast.gm, allow_skill, skill=cast.tracking, **whose)
    assert totals(act(cast.gm, strike_skill, name="Stealth", **whose)) == [14]
    resolve(cast.gm, made)
    with refused("roll_settled"):
        act(cast.gm, strike_skill, name="Tracking", **whose)


def test_a_hireling_is_offered_on_a_hidden_clock_by_name_alone(cast):
    add_hireling(cast, skills=[cast.tracking])
    called = roll(cast.gm, add_clock(cast, hidden=True, skills=[cast.tracking]), cast.wren)
    assert "<span>Mule</span>" in Pages(cast.ann).read("cast-die", called, character=cast.wren.id)


def test_a_gm_sets_a_helper_from_those_that_the_dialog_lists(cast, clock):
    mule, made, gm = add_hireling(cast), roll(cast.gm, clock, cast.wren, die=10), Pages(cast.gm)
    for helper, key in ((mule, f"hireling-{mule.id}"), (cast.tam, f"character-{cast.tam.id}")):
        gm.submit("set-helper", made, character=cast.wren, helper=key)
        dialog = gm.read("adjust-roll", made, character=cast.wren.id)
        assert f'<option value="{key}" selected>{helper.name}<' in dialog
    assert f'"character-{cast.wren.id}"' not in dialog


def test_an_archived_hireling_can_still_be_edited(cast):
    mule, gm = add_hireling(cast), Pages(cast.gm)
    gm.submit("archive-hireling", mule)
    assert gm.url("edit-hireling", mule) in gm.read("hirelings", archived="")
