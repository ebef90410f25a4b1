"""Companions that a GM makes for a character."""
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.editions import per_edition
from campaign.models.campaigns import Campaign, RuleSet
from campaign.refusals import Invalid
from campaign.services.definitions import save_definition
from characters.models.characters import Character
from characters.models.constellations import Kind
from characters.models.hirelings import Hireling
from characters.services.skills import unlocks_of


def save_hireling(*, command: Command, entry: Hireling, edits: Mapping[str, Any]) -> Hireling:
    command.viewer.require_gm(RuleSet.DICE)
    unlocks = unlocks_of(command.campaign)
    for skill in edits.get("skills", ()):
        if unlocks[skill.id].constellation.kind != Kind.SKILL:
            raise Invalid({"skills": [f"{skill} is an Ability, and Hirelings have only Skills."]})
    return save_definition(command=command, entry=entry, edits=edits)


def hirelings_of(campaign: Campaign, character: Character) -> list[Hireling]:
    """Those in service, by name, with their Skills."""
    return _in_service(campaign).get(character.id, [])


@per_edition
def _in_service(campaign: Campaign) -> dict[int, list[Hireling]]:
    in_service = Hireling.objects.filter(campaign=campaign, archived=False).order_by("name", "id")
    by_character = defaultdict(list)
    for hireling in in_service.prefetch_related("skills__constellation"):
        by_character[hireling.character_id].append(hireling)
    return by_character
