"""What a character owns of the constellations."""
from collections import defaultdict
from collections.abc import Collection, Iterable

from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend


@per_edition
def unlocks_of(campaign: Campaign) -> dict[int, Unlock]:
    """Every Ability and Skill by id, archived ones too, since their owners keep them."""
    unlocks = Unlock.objects.filter(campaign=campaign).select_related("constellation")
    return {unlock.id: unlock for unlock in unlocks.order_by("id")}


def owned_unlocks(campaign: Campaign, character_ids: Iterable[int]) -> dict[int, list[Unlock]]:
    """Each character's Abilities and Skills, in the order bought."""
    unlocks = unlocks_of(campaign)
    owned: dict[int, list[Unlock]] = defaultdict(list)
    for character_id, unlock_id in _bought_by(list(character_ids)):
        # One that was added and bought since this request began is left to the next.
        if unlock_id in unlocks:
            owned[character_id].append(unlocks[unlock_id])
    return owned


@prepared
def _bought_by(character_ids: list[int]) -> Collection[tuple[int, int | None]]:
    spends = ExpSpend.objects.filter(character_id__in=character_ids, refunded=False)
    return spends.exclude(unlock=None).order_by("id").values_list("character_id", "unlock_id")
