"""What is added to the die on a clock."""
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypedDict

from characters.rules.scores import SKILL_SCORES, Scores, skill_score


class Skill(NamedTuple):
    id: int
    name: str
    bonus: int
    skill_score: str | None


class Talents(NamedTuple):
    """What a character or a Hireling brings to a roll."""

    scores: Scores
    skills: Sequence[Skill]


class Bonus(TypedDict):
    name: str
    bonus: int
    from_helper: bool


def helped_score(name: str, own: Scores, helper: Scores | None, swap: str | None = None) -> int:
    """The Skill Score. `swap` names the Ability that the helper replaces, if not the better."""
    if helper is None or not swap:
        return skill_score(name, own, helper)
    return skill_score(name, own) - own[swap] + helper[swap]


def bonuses(
    name: str, listed: Collection[int], own: Sequence[Skill], helpers: Sequence[Skill] = ()
) -> list[Bonus]:
    """The Skills that apply to a Skill Score, each once, whoever brings it."""
    return [
        Bonus(name=skill.name, bonus=skill.bonus, from_helper=skill not in own)
        for skill in dict.fromkeys([*own, *helpers])
        if skill.skill_score == name or skill.id in listed
    ]


def modifier(name: str, listed: Collection[int], own: Talents, helper: Talents | None) -> int:
    applied = bonuses(name, listed, own.skills, helper.skills if helper else ())
    score = skill_score(name, own.scores, helper.scores if helper else None)
    return score + sum(each["bonus"] for each in applied)


def allowed_scores(chosen: Collection[str]) -> list[str]:
    """A clock that names no Skill Score allows them all."""
    return [name for name in SKILL_SCORES if not chosen or name in chosen]


def best_score(chosen: Collection[str], listed: Collection[int], group: Sequence[Talents]) -> str:
    return max(
        allowed_scores(chosen),
        key=lambda name: sum(modifier(name, listed, own, None) for own in group),
    )
