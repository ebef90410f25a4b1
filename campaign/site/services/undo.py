"""Undo: which ordinary service reverses each type of event."""
from campaign.command import Command
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.services.undoing import Undo
from campaign.viewer import Viewer
from campaign.writes import rehearse

UNDO: dict[str, Undo] = {}


def can_undo(event: Event) -> bool:
    """Whether it is worth offering; the service may still find an obstacle."""
    return event.type in UNDO and event.undoes_id is None and not hasattr(event, "undone_by")


def undo_event(*, command: Command, event: Event, reason: str = "") -> list[Event]:
    """Append the reverse of the event, and return what was appended."""
    command.viewer.require_gm()
    if hasattr(event, "undone_by"):
        raise Refusal("already_undone", "That has already been undone.")
    if not can_undo(event):
        raise Refusal("cannot_undo", "That is not something that can be undone.")
    before = command.campaign.last_event
    command.undoing = event
    UNDO[event.type](command=command, event=event, reason=reason)
    return list(Event.visible_to(command.viewer).filter(number__gt=before).order_by("number"))


def preview_undo(viewer: Viewer, event_id: int) -> list[str]:
    """The sentences that undoing would log, or the refusal that it would meet."""

    def work(command: Command) -> list[str]:
        event = Event.fetch(command.viewer, event_id)
        return [each.text_for(viewer) for each in undo_event(command=command, event=event)]

    return rehearse(viewer, work)
