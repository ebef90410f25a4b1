"""Making a character."""
from collections.abc import Mapping
from typing import Any

from django.conf import settings

from campaign import hooks
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.members import Member
from characters.models.characters import Character, HeldPerk
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.approval import approve_character

CHARACTER_CREATED = EventType(
    "character.created",
    "{character} was created.",
    SeenBy.EVERYBODY,
    "roster approvals",
    wakes_everybody=True,
)


def create_character(
    *,
    command: Command,
    name: str,
    player: Member | None,
    description: str = "",
    core_focus: CoreFocus | None = None,
    attribute_focuses: tuple[Attribute, ...] = (),
    perks: Mapping[Perk, int] | None = None,
    **choices: Any,
) -> Character:
    """`choices` are for the apps above, such as the wallet's `saving`."""
    character = Character.objects.create(
        campaign=command.campaign,
        name=name,
        player=player,
        description=description,
        core_focus=core_focus,
        submitted_at=command.now,
    )
    character.attribute_focuses.set(attribute_focuses)
    HeldPerk.objects.bulk_create(
        HeldPerk(character=character, perk=perk, level=level)
        for perk, level in (perks or {}).items()
    )
    command.log(CHARACTER_CREATED, character=character)
    for step in hooks.steps(settings.CHARACTER_DRAFT_STEPS):
        step(command=command, character=character, choices=choices)
    if command.viewer.is_gm:
        approve_character(command=command, character=character)
    return character
