"""Taking a character out of play, and bringing it back."""
from django.conf import settings

from campaign import hooks
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character, Status
from characters.services.control import require_active, require_room

CHARACTER_RETIRED = EventType(
    "character.retired", "{character} retired.", SeenBy.CHARACTER, EVERY_TOPIC, inbox=True
)
CHARACTER_RETURNED = EventType(
    "character.returned",
    "{character} returned to play. Any income and daily token start with the next day.",
    SeenBy.CHARACTER,
    EVERY_TOPIC,
    inbox=True,
)


def retire_character(*, command: Command, character: Character, reason: str = "") -> Character:
    command.viewer.require_gm()
    require_active(character)
    event = command.log(CHARACTER_RETIRED, character=character, reason=reason)
    leave_play(command=command, character=character, event=event)
    character.status, character.supplied_on = Status.RETIRED, command.campaign.day
    character.save(update_fields=["status", "supplied_on"])
    return character


def leave_play(*, command: Command, character: Character, event: Event) -> None:
    """Cancel what the character has open, and drop what it was given for the day."""
    for step in hooks.steps(settings.CHARACTER_RETIREMENT_STEPS):
        step(command=command, character=character, event=event)


def return_character(*, command: Command, character: Character, reason: str = "") -> Character:
    command.viewer.require_gm()
    if character.status != Status.RETIRED:
        raise Refusal("not_retired", f"{character} hasn't retired.")
    require_room(command.campaign, character.player)
    character.status = Status.ACTIVE
    character.save(update_fields=["status"])
    command.log(CHARACTER_RETURNED, character=character, reason=reason)
    return character


def undo_retirement(*, command: Command, event: Event, reason: str) -> Character:
    assert event.character is not None
    return return_character(command=command, character=event.character, reason=reason)


def undo_return(*, command: Command, event: Event, reason: str) -> Character:
    assert event.character is not None
    return retire_character(command=command, character=event.character, reason=reason)
