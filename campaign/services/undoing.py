"""What an app needs to make a kind of event undoable."""
from typing import Protocol

from campaign.command import Command
from campaign.models.events import Event
from campaign.refusals import Refusal


class Undo(Protocol):
    """A service that appends the reverse of the event, or refuses and names the obstacle.

    The sentences that it logs are also the preview, so they should say what comes back.
    """

    def __call__(self, *, command: Command, event: Event, reason: str) -> object:
        ...


def require_latest(event: Event, obstacle: str) -> None:
    """No later change of the event's type stands for its character, which an undo would erase."""
    later = Event.objects.filter(
        character=event.character_id, type=event.type, number__gt=event.number
    )
    if later.filter(undoes=None, undone_by=None).exists():
        raise Refusal("changed_since", f"{obstacle} Undo that first.")
