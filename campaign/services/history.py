"""Reading the log: all of it, or the news in a member's inbox."""
from dataclasses import replace

from django.db.models import QuerySet

from campaign.command import Command
from campaign.event_types import EVENT_TYPES
from campaign.models.events import Event
from campaign.models.members import Member
from campaign.viewer import Viewer

# The inbox's count stops here, so that a long absence costs no more to count.
MOST_UNSEEN = 100


def log_of(viewer: Viewer) -> QuerySet[Event]:
    """Newest first, with all that a row of history shows."""
    events = Event.visible_to(viewer).order_by("-number")
    return events.select_related("actor", "agent", "audience", "undone_by")


def as_player(viewer: Viewer) -> Viewer:
    """A GM who also plays has the inbox of a player."""
    return replace(viewer, is_gm=False) if viewer.is_gm else viewer


def only_news(viewer: Viewer, events: QuerySet[Event]) -> QuerySet[Event]:
    types = [kind.name for kind in EVENT_TYPES.values() if kind.inbox]
    return events.filter(type__in=types).exclude(actor=viewer.member)


def news_for(viewer: Viewer) -> QuerySet[Event]:
    return only_news(viewer, log_of(as_player(viewer)))


def count_unseen(viewer: Viewer) -> int:
    player = as_player(viewer)
    if not player.character_ids or viewer.seat.inbox_seen >= viewer.campaign.last_event:
        return 0
    unseen = Event.visible_to(player).filter(number__gt=viewer.seat.inbox_seen)
    return len(only_news(viewer, unseen).values_list("id")[:MOST_UNSEEN])


def mark_inbox_seen(*, command: Command, up_to: int) -> None:
    """A bookmark rather than a part of the game, so it logs nothing."""
    latest = min(up_to, command.campaign.last_event)
    Member.objects.filter(pk=command.viewer.seat.pk, inbox_seen__lt=latest).update(
        inbox_seen=latest
    )
