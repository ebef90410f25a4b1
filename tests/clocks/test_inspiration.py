import pytest

from characters.services.fatigue import answer_fatigue
from clocks.services.criticals import inspire_witnesses
from clocks.services.rerolls import ask_reroll, reroll_die
from tests.clocks.playing import add_clock, inspire, play, resolve, roll, totals
from tests.support.acting import Api, Pages, act, fresh, refused


@pytest.fixture
def made(cast):
    return roll(cast.gm, add_clock(cast), cast.wren, die=9)


def reroll(member, made, character, **terms):
    return act(member, reroll_die, roll=made, character=character, **terms)


def condition(character):
    return fresh(character).inspiration, fresh(character).fatigue


def test_each_reroll_costs_a_point_and_the_new_die_stands_even_if_lower(cast, made, faces):
    inspire(cast, cast.wren, 2)
    faces += [17, 3, 20]
    reroll(cast.ann, made, cast.wren)
    reroll(cast.ann, made, cast.wren)
    with refused("not_enough_inspiration"):
        reroll(cast.ann, made, cast.wren)
    [roller] = Api(cast.bob).get(f"rolls/{made.id}/").json()["rollers"]
    assert [die["face"] for die in roller["dice"]] == [9, 17, 3]
    assert (roller["total"], fresh(cast.wren).inspiration) == (5, 0)


def test_a_resolved_roll_cannot_be_rerolled(cast, made):
    inspire(cast, cast.wren)
    resolve(cast.gm, made)
    with refused("roll_settled"):
        reroll(cast.ann, made, cast.wren)


def test_nobody_spends_anothers_inspiration(cast, made):
    inspire(cast, cast.tam)
    with refused("not_your_character"):
        reroll(cast.ann, made, cast.wren, paid_by=cast.tam)


def test_anothers_die_is_rerolled_only_if_they_ask_and_once_for_each_asking(cast, made, faces):
    inspire(cast, cast.tam, 2)
    bob = Pages(cast.bob)
    with refused("not_your_character"):
        act(cast.bob, ask_reroll, roll=made, character=cast.wren)
    assert "Reroll: 1 Inspiration" not in bob.read("sheet", cast.tam)
    Pages(cast.ann).submit("ask-reroll", made, character=cast.wren, agree=True)
    assert "Reroll: 1 Inspiration" in bob.read("sheet", cast.tam)
    faces.append(15)
    bob.submit("reroll", made, character=cast.wren, paid_by=cast.tam)
    with refused("reroll_not_asked"):
        reroll(cast.bob, made, cast.wren, paid_by=cast.tam)
    assert (totals(made), fresh(cast.tam).inspiration) == ([17], 1)


def test_a_reroll_brings_the_payers_balance_up_to_date_on_the_sheet(cast, made):
    inspire(cast, cast.wren)
    ann = Pages(cast.ann)
    answer = ann.submit("reroll", made, on=ann.url("sheet", cast.wren), character=cast.wren)
    assert 'id="characters-condition"' in answer.content.decode()


def test_inspiration_can_avoid_the_fatigue_of_a_catastrophe(cast):
    inspire(cast, cast.wren)
    play(cast, add_clock(cast), 1)
    assert condition(cast.wren) == (1, 0)
    act(cast.ann, answer_fatigue, character=cast.wren, avoid=True)
    assert condition(cast.wren) == (0, 0)


def test_rolling_again_takes_the_unanswered_fatigue(cast):
    inspire(cast, cast.wren)
    clock = add_clock(cast)
    play(cast, clock, 1)
    roll(cast.ann, clock, cast.wren)
    assert condition(cast.wren) == (1, 1)


def test_a_critical_changes_no_outcome_and_inspires_its_witnesses_once(cast):
    made, gm = play(cast, add_clock(cast, dc=30, party=cast.party), 20), Pages(cast.gm)
    assert made.outcome == "catastrophic"
    assert "Wren rolled a Critical" in gm.read("dashboard")
    gm.submit("inspire-witnesses", made)
    with refused("no_critical"):
        act(cast.gm, inspire_witnesses, roll=made)
    assert (fresh(cast.wren).inspiration, fresh(cast.tam).inspiration) == (1, 0)
    assert "Wren rolled a Critical" not in gm.read("dashboard")


def test_in_a_crowd_the_witnesses_are_those_who_took_part(cast):
    for number in range(12):
        cast.add_character(f"Extra {number}")
    made = roll(cast.gm, add_clock(cast), cast.wren, die=20, helper=cast.tam)
    assert act(cast.gm, inspire_witnesses, roll=made) == [cast.tam, cast.wren]


def test_a_critical_that_is_rerolled_away_is_no_longer_offered(cast):
    inspire(cast, cast.wren)
    made = roll(cast.gm, add_clock(cast), cast.wren, die=20)
    reroll(cast.gm, made, cast.wren, die=4)
    with refused("no_critical"):
        act(cast.gm, inspire_witnesses, roll=made)
