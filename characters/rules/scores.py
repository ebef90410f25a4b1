"""Ability Scores, the Skill Scores made of them, and what they cost."""
from collections.abc import Mapping

ABILITIES = ("strength", "dexterity", "willpower")
LOWEST_SCORE, HIGHEST_SCORE = 1, 10
SKILL_SCORES = {
    "might": ("strength", "strength"),
    "finesse": ("dexterity", "dexterity"),
    "reason": ("willpower", "willpower"),
    "cunning": ("dexterity", "willpower"),
    "grace": ("strength", "dexterity"),
    "courage": ("willpower", "strength"),
}
ABILITY_CHOICES = [(name, name.title()) for name in ABILITIES]
SKILL_SCORE_CHOICES = [(name, name.title()) for name in SKILL_SCORES]
STARTING_SPEED = STARTING_MAX_AP = 5

Scores = Mapping[str, int]


def step_cost(score: int) -> int:
    """The EXP that raises an Ability Score to `score` from the one below."""
    return score // 2


def total_cost(score: int) -> int:
    return sum(step_cost(step) for step in range(LOWEST_SCORE + 1, score + 1))


def skill_score(name: str, own: Scores, helper: Scores | None = None) -> int:
    """The pair's sum. A helper makes the better of the two swaps, even if both are worse."""
    first, second = SKILL_SCORES[name]
    if helper is None:
        return own[first] + own[second]
    return max(helper[first] + own[second], own[first] + helper[second])
