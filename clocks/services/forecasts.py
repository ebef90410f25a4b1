"""The odds for real characters, each with their best allowed Skill Score and no help."""
from collections.abc import Collection, Sequence
from typing import NamedTuple

from campaign import limits
from campaign.models.campaigns import Campaign
from campaign.refusals import Forbidden
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.services.audiences import characters_in
from characters.services.control import require_control
from clocks.models.clocks import Clock
from clocks.rules.modifiers import Talents, best_score, modifier
from clocks.rules.odds import Odds, odds_of
from clocks.services.talents import listed_skills, talents_of

# The characters whose odds a page has room for.
MOST_SHOWN = 6


class Task(NamedTuple):
    """A clock's numbers, saved or not."""

    dc: int
    segments: int
    filled: int
    skill_scores: Collection[str]
    skills: Collection[int]


class Forecast(NamedTuple):
    # None for the whole group rolling together.
    character: Character | None
    skill_score: str
    modifiers: list[int]
    odds: Odds


def forecast(campaign: Campaign, task: Task, characters: Sequence[Character]) -> list[Forecast]:
    """One for each character, then one for the group if there are several."""
    talents = talents_of(campaign, characters)

    def forecast_for(character: Character | None, group: list[Talents]) -> Forecast:
        name = best_score(task.skill_scores, task.skills, group)
        modifiers = [modifier(name, task.skills, own, None) for own in group]
        odds = odds_of(modifiers, task.dc, task.segments, task.filled)
        return Forecast(character, name, modifiers, odds)

    alone = [forecast_for(character, [talents[character]]) for character in characters]
    return [*alone, forecast_for(None, list(talents.values()))] if len(talents) > 1 else alone


def forecast_clock(
    viewer: Viewer,
    clock: Clock,
    characters: Sequence[Character] = (),
    *,
    most: int = limits.ROLLERS,
) -> list[Forecast]:
    """By default, for the first of the clock's characters whose sheets the viewer may read."""
    if clock.dc_for(viewer) is None:
        raise Forbidden("dc_hidden", "This clock's DC is hidden, and so are its odds.")
    for character in characters:
        require_control(viewer, character)
    if not characters:
        theirs = characters_in(clock.audience).order_by("name")
        characters = list((theirs if viewer.is_gm else theirs.filter(player=viewer.seat))[:most])
    skills = listed_skills(viewer.campaign, clock)
    task = Task(clock.dc, clock.segments, clock.filled, clock.skill_scores, skills)
    return forecast(viewer.campaign, task, characters)
