from itertools import combinations

from hypothesis import given as for_all
from hypothesis import strategies as st

from characters.rules.constellations import chain_from, lay_out
from characters.rules.scores import ABILITIES, SKILL_SCORES, skill_score, step_cost, total_cost
from tests.support.cases import rule_cases

scores = st.fixed_dictionaries(dict.fromkeys(ABILITIES, st.integers(1, 10)))


@st.composite
def forests(draw):
    """Each star's prerequisite, with the stars in any order."""
    stars = draw(st.lists(st.integers(1, 99), unique=True, max_size=30))
    requires = {star: draw(st.sampled_from([None, *stars[:n]])) for n, star in enumerate(stars)}
    return dict(sorted(requires.items()))


@rule_cases("total_cost_of_ability_score")
def test_worked_costs(given, expect):
    assert total_cost(**given) == expect


@rule_cases("skill_score")
def test_worked_skill_scores(given, expect):
    assert skill_score(**given) == expect


def test_the_steps_cost_what_the_rulebook_lists():
    assert [step_cost(score) for score in range(2, 11)] == [1, 1, 2, 2, 3, 3, 4, 4, 5]


@for_all(scores)
def test_each_ability_counts_equally_across_the_skill_scores(own):
    assert sum(skill_score(name, own) for name in SKILL_SCORES) == 4 * sum(own.values())


@for_all(st.sampled_from(list(SKILL_SCORES)), scores, scores)
def test_a_helper_changes_the_score_by_their_best_difference(name, own, helper):
    best = max(helper[ability] - own[ability] for ability in SKILL_SCORES[name])
    assert skill_score(name, own, helper) == skill_score(name, own) + best


@for_all(forests())
def test_every_star_is_drawn_once_below_its_prerequisite_and_clear_of_the_rest(requires):
    trees = lay_out(requires)
    assert sorted(star for tree in trees for star in tree) == list(requires)
    for tree in trees:
        for star, place in tree.items():
            assert [tree[each].row for each in chain_from(star, requires)] == [
                *range(place.row, -1, -1)
            ]
        for one, other in combinations(tree.values(), 2):
            assert one.row != other.row or abs(one.column - other.column) >= 1


def test_a_very_long_chain_is_laid_out():
    (tree,) = lay_out({star: star - 1 or None for star in range(1, 5001)})
    assert tree[5000] == (0, 4999)
