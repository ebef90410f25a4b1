"""Editing Abilities and Skills without breaking anybody's sheet."""
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.refusals import Refusal
from campaign.services.definitions import save_definition
from campaign.wording import counted, listed
from characters.models.constellations import Constellation, Unlock
from characters.models.exp import ExpSpend
from characters.rules.constellations import chain_from

OWNERS_NAMED = 5


def save_unlock(*, command: Command, entry: Unlock, edits: Mapping[str, Any]) -> Unlock:
    command.viewer.require_gm()
    constellation = edits.get("constellation") or entry.constellation
    requires = edits.get("requires", entry.requires)
    if requires and requires.constellation_id != constellation.id:
        message = f"{requires} isn't in {constellation}, so it can't come first there."
        raise Refusal("other_constellation", message, field="requires")
    if entry.pk and constellation != entry.constellation:
        _require_nothing_follows(entry, constellation)
    if entry.pk and requires and requires != entry.requires:
        _require_no_loop(entry, requires)
        require_owners_have(entry, requires)
    return save_definition(command=command, entry=entry, edits=edits)


def _require_nothing_follows(unlock: Unlock, constellation: Constellation) -> None:
    if following := Unlock.objects.filter(requires=unlock).order_by("id"):
        message = f"{unlock} can't move to {constellation}: it comes before {listed(following)}."
        raise Refusal("has_dependants", message, field="constellation")


def _require_no_loop(unlock: Unlock, requires: Unlock) -> None:
    stars = Unlock.objects.filter(constellation=requires.constellation_id)
    requirements = dict(stars.values_list("id", "requires_id"))
    if unlock.id in chain_from(requires.id, requirements):
        raise loop_refusal(unlock)


def loop_refusal(unlock: Unlock) -> Refusal:
    message = f"That makes a loop: {unlock} would have to be bought before itself."
    return Refusal("prerequisite_loop", message, field="requires")


def require_owners_have(unlock: Unlock, requires: Unlock) -> None:
    """`requires` may be unsaved, and then nobody has it."""
    standing = ExpSpend.objects.filter(campaign=unlock.campaign_id, refunded=False)
    lacking = standing.filter(unlock=unlock).exclude(
        character__in=standing.filter(unlock__in=[requires.pk]).values("character")
    )
    if names := list(lacking.order_by("id").values_list("character__name", flat=True)):
        if len(names) > OWNERS_NAMED:
            names[OWNERS_NAMED:] = [counted(len(names) - OWNERS_NAMED, "other")]
        message = f"{listed(names)} would have {unlock} without {requires}."
        raise Refusal("owner_lacks_prerequisite", message, field="requires")
