from fractions import Fraction
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from clocks import dice
from clocks.rules.modifiers import Skill, Talents, best_score, bonuses, helped_score
from clocks.rules.odds import chances, odds_of
from clocks.rules.outcomes import STEPS, mean, outcome_of, readable, result_of
from tests.support.cases import rule_cases

modifiers, dcs = st.integers(2, 30), st.integers(1, 40)
STEALTH, TRACKING = Skill(1, "Stealth", 2, "cunning"), Skill(2, "Tracking", 3, None)
SCORES = {"strength": 2, "dexterity": 5, "willpower": 3}


@rule_cases("clock_roll")
def test_worked_rolls(given, expect):
    assert result_of(**given)._asdict() == expect


@rule_cases("skill_score")
def test_worked_skill_scores(given, expect):
    assert helped_score(**given) == expect


@rule_cases("odds")
def test_worked_odds(given, expect):
    odds = odds_of([given["modifier"]], given["dc"], given["segments"])
    assert odds.chance == expect["chance"]
    for name in ("expected_rolls", "expected_fatigue"):
        assert getattr(odds, name) == pytest.approx(expect[name], abs=0.0001)


@given(st.lists(modifiers, min_size=1, max_size=2), dcs)
def test_the_convolution_counts_every_throw(group, dc):
    throws = list(product(range(1, 21), repeat=len(group)))
    outcomes = [outcome_of(Fraction(sum(faces) + sum(group), len(group)), dc) for faces in throws]
    assert chances(group, dc) == {n: Fraction(outcomes.count(n), len(throws)) for n in STEPS}


def test_the_chances_of_the_largest_group_add_up_exactly():
    assert sum(chances([5] * 50, 15).values()) == 1


@given(modifiers, dcs, st.integers(1, 8), st.data())
def test_what_is_expected_is_one_roll_and_what_is_expected_after_it(modifier, dc, segments, data):
    assume(modifier + 20 >= dc)
    filled = data.draw(st.integers(0, segments - 1))
    results = [result_of([face + modifier], dc, segments, filled) for face in range(1, 21)]
    after = [odds_of([modifier], dc, segments, result.filled) for result in results]
    odds = odds_of([modifier], dc, segments, filled)
    assert odds.expected_rolls == pytest.approx(1 + sum(o.expected_rolls for o in after) / 20)
    fatigue = sum(r.fatigue + o.expected_fatigue for r, o in zip(results, after)) / 20
    assert odds.expected_fatigue == pytest.approx(fatigue)


@given(st.lists(st.integers(3, 60), min_size=1, max_size=50), dcs)
def test_a_mean_as_shown_never_suggests_another_outcome(totals, dc):
    assert outcome_of(Fraction(readable(mean(totals))), dc) == outcome_of(mean(totals), dc)


def test_a_skill_applies_if_tied_or_listed_and_counts_once():
    def names(*arguments):
        return [bonus["name"] for bonus in bonuses(*arguments)]

    assert names("might", [], [STEALTH, TRACKING]) == []
    assert names("cunning", [], [STEALTH, TRACKING]) == ["Stealth"]
    assert names("cunning", [2], [STEALTH], [STEALTH, TRACKING]) == ["Stealth", "Tracking"]


def test_the_best_skill_score_counts_skills_and_keeps_to_those_allowed():
    talents = [Talents(SCORES, [STEALTH._replace(bonus=3)])]
    assert best_score([], [], talents) == "cunning"
    assert best_score(["might", "grace"], [], talents) == "grace"


def test_a_named_swap_is_made_even_if_it_is_the_worse():
    helper = {"strength": 7, "dexterity": 1, "willpower": 4}
    assert helped_score("grace", SCORES, helper, "dexterity") == 3


def test_the_die_shows_every_face_and_no_other():
    assert {dice.d20() for _ in range(2000)} == set(range(1, 21))
