"""Speed and maximum AP, which are worked out and never stored."""
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.characters import Character
from characters.models.exp import BonusExp, ExpSpend, PetitionStatus
from characters.rules.scores import STARTING_MAX_AP, STARTING_SPEED


class Stats(NamedTuple):
    speed: int
    max_ap: int


def stats_with(character: Character, changes: Iterable[tuple[int, int]]) -> Stats:
    """Given what each thing that it owns does to Speed and AP. Neither falls below 0."""
    start = (STARTING_SPEED, STARTING_MAX_AP)
    adjustment = (character.speed_adjustment, character.max_ap_adjustment)
    return Stats(*(max(0, sum(column)) for column in zip(start, adjustment, *changes)))


def stats_of(campaign: Campaign, characters: Iterable[Character]) -> dict[int, Stats]:
    """Each character's stats by its id, in one query."""
    by_id = {character.id: character for character in characters}
    changes: dict[int, list[Any]] = defaultdict(list)
    for character_id, speed, max_ap in _changes(list(by_id)):
        changes[character_id].append((speed, max_ap))
    return {key: stats_with(character, changes[key]) for key, character in by_id.items()}


@prepared
def _changes(character_ids: list[int]) -> Collection[tuple[int, Any, Any]]:
    unlocks = (
        ExpSpend.objects.filter(character__in=character_ids, refunded=False, unlock__isnull=False)
        .exclude(unlock__speed_change=0, unlock__max_ap_change=0)
        .values_list("character_id", "unlock__speed_change", "unlock__max_ap_change")
    )
    bonuses = BonusExp.objects.filter(character__in=character_ids, status=PetitionStatus.APPROVED)
    return unlocks.union(
        bonuses.values_list("character_id", "speed_change", "max_ap_change"), all=True
    )
