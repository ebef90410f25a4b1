"""Companions that a GM makes for a character."""
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.refusals import Invalid
from campaign.services.definitions import save_definition
from characters.models.constellations import Kind
from characters.models.hirelings import Hireling
from characters.services.skills import unlocks_of


def save_hireling(*, command: Command, entry: Hireling, edits: Mapping[str, Any]) -> Hireling:
    command.viewer.require_gm()
    command.viewer.require_rules(RuleSet.DICE)
    unlocks = unlocks_of(command.campaign)
    for skill in edits.get("skills", ()):
        if unlocks[skill.id].constellation.kind != Kind.SKILL:
            raise Invalid({"skills": [f"{skill} is an Ability, and Hirelings have only Skills."]})
    return save_definition(command=command, entry=entry, edits=edits)
