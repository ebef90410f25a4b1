"""Logging what happens to clocks and rolls, under the clock's secrecy."""
from collections.abc import Callable
from typing import Any

from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.events import Event
from campaign.wording import counted
from clocks.models.clocks import Clock
from clocks.models.rolls import UNSETTLED, Roll

ROLL_REPORTED = EventType(
    "roll.reported",
    lambda data: f"{data['character']}'s {data['score']} roll "
    + (f"comes to {data['total']}." if data["total"] else "is over."),
    SeenBy.CHARACTER,
    "rolls condition",
)


def clock_event(
    name: str, sentence: Callable[[Data], str], *, topics: str = "clocks rolls", inbox: bool = False
) -> EventType:
    return EventType(name, sentence, SeenBy.AUDIENCE, topics, inbox)


def withheld_keys(clock: Clock) -> list[str]:
    """The keys of event data that the clock keeps from players.

    Players don't see a hidden clock's events, but their own ledger lines may point at one.
    """
    hidden = clock.audience.hidden
    keys = ["dc"] if hidden or clock.progress_hidden or clock.dc_hidden else []
    if hidden or clock.progress_hidden:
        keys += ["filled", "change", "outcome", "fatigue", "reason"]
    if hidden:
        keys += ["title", "segments", "rollers", "total"]
    return keys


def log_clock(command: Command, kind: EventType, clock: Clock, **details: Any) -> Event:
    face = {"title": clock.title, "filled": clock.filled, "segments": clock.segments}
    return command.log(kind, audience=clock.audience, **face | details)


def log_roll(command: Command, kind: EventType, roll: Roll, **details: Any) -> Event:
    details |= {"score": roll.score_name, "rollers": [each.character.name for each in roll.group]}
    if roll.clock is None:
        event = command.log(kind, seen_by=SeenBy.EVERYBODY, title=None, **details)
    else:
        event = log_clock(command, kind, roll.clock, **details)
        if roll.clock.audience.hidden:
            _report_to_rollers(command, roll, details.get("character"))
    Roll.events.through.objects.create(roll=roll, event=event)
    return event


def _report_to_rollers(command: Command, roll: Roll, only: object) -> None:
    """On a hidden clock, this is all that rollers hear, and what keeps their sheets live."""
    for roller in roll.group:
        in_play = roll.status in UNSETTLED and not roller.dropped
        if only in (None, roller.character) and (roller.dice or not in_play):
            total = roller.total if in_play else None
            command.log(
                ROLL_REPORTED, character=roller.character, score=roll.score_name, total=total
            )


def on_clock(data: Data) -> str:
    return f" on “{data['title']}”" if data["title"] else ""


def movement(data: Data) -> str:
    """A sentence on how the clock moved, with a space before it; nothing if that is withheld."""
    change = data.get("change")
    if change is None:
        return ""
    moved = f"{counted(abs(change), 'segment')} {'filled' if change > 0 else 'emptied'}"
    return f" {moved if change else 'No change'}: {data['filled']} of {data['segments']}."
