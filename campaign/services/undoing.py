"""What an app supplies to make a kind of event undoable."""
from typing import Protocol

from campaign.command import Command
from campaign.models.events import Event


class Undo(Protocol):
    """A service that appends the reverse of the event, or refuses and names the obstacle.

    The sentences that it logs are also the preview, so they should say what comes back.
    """

    def __call__(self, *, command: Command, event: Event, reason: str) -> object:
        ...
