"""Inspiration, as it comes and goes."""
from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from characters.models.characters import Character, CharacterLine
from characters.services.control import require_active, require_in_play
from characters.services.fatigue import take_asked_fatigue

INSPIRATION_GRANTED = EventType(
    "inspiration.granted",
    "{character} was given {amount} Inspiration.",
    SeenBy.CHARACTER,
    "condition rolls",
    inbox=True,
)


def grant_inspiration(*, command: Command, character: Character, reason: str) -> Event:
    command.viewer.require_gm(RuleSet.DICE)
    require_active(character)
    event = command.log(
        INSPIRATION_GRANTED, character=character, resource="inspiration", amount=1, reason=reason
    )
    change_inspiration(command=command, character=character, event=event, amount=1, cause="granted")
    return event


def spend_inspiration(*, command: Command, character: Character, event: Event) -> None:
    """One point, on what `event` tells of. That event should outdate the topic `condition`."""
    require_in_play(command.viewer, character)
    change_inspiration(command=command, character=character, event=event, amount=-1, cause="spent")


def change_inspiration(
    *, command: Command, character: Character, event: Event, amount: int, cause: str
) -> None:
    ledger.post(CharacterLine, event, character, "inspiration", amount, cause=cause)
    if not character.inspiration:
        take_asked_fatigue(command=command, character=character)
