"""A campaign's name, rule switches and allowances."""
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.campaigns import Campaign
from campaign.services.editing import apply_edits
from campaign.wording import listed

SETTINGS_CHANGED = EventType(
    "campaign.changed", "The settings changed: {changes}.", SeenBy.EVERYBODY, EVERY_TOPIC
)

# The campaign's fields that `change_settings` takes, with what people call them.
SETTINGS = {
    "name": "Campaign name",
    "token_rules": "Token rules",
    "dice_rules": "Dice rules",
    "characters_per_player": "Active characters per player",
    "attribute_focus_allowance": "Attribute Focuses at creation",
    "perk_level_allowance": "Perk levels at creation",
    "earned_tokens_expire": "Earned tokens expire overnight",
    "players_enter_dice": "Players may enter their own dice",
    "self_serve_by_default": "New clocks are self-serve",
}


def change_settings(*, command: Command, edits: Mapping[str, Any]) -> Campaign:
    command.viewer.require_gm()
    if changed := apply_edits(command.campaign, edits):
        command.new_edition()
        changes = listed(f"{SETTINGS[name]} ({_in_words(edits[name])})" for name in changed)
        command.log(SETTINGS_CHANGED, changes=changes)
    return command.campaign


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
