"""Links to the table display."""
from typing import Any

from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.displays import Display
from campaign.refusals import Refusal

DISPLAY_CREATED = EventType(
    "display.created", "The table display “{name}” was set up.", SeenBy.GMS, "displays"
)
DISPLAY_REVOKED = EventType(
    "display.revoked",
    "The link to the table display “{name}” was revoked.",
    SeenBy.GMS,
    "displays",
    wakes_everybody=True,
)


def create_display(*, command: Command, name: str, party: Any = None) -> Display:
    command.viewer.require_gm()
    command.log(DISPLAY_CREATED, name=name)
    return Display.objects.create(
        campaign=command.campaign, name=name, party=party, created_at=command.now
    )


def revoke_display(*, command: Command, display: Display) -> Display:
    command.viewer.require_gm()
    if display.revoked:
        raise Refusal("already_revoked", "That link has already been revoked.")
    display.revoked = True
    display.save(update_fields=["revoked"])
    command.log(DISPLAY_REVOKED, name=display.name)
    return display
