"""Reading the log: all of it, or the news in a member's inbox."""
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from campaign.command import Command
from campaign.event_types import EVENT_TYPES
from campaign.models.events import Event
from campaign.models.members import Member
from campaign.models.rows import any_of
from campaign.prepared import prepared
from campaign.viewer import Viewer

# The inbox's count stops here, so that a long absence costs no more to count.
MOST_UNSEEN = 21
# News that has been seen is looked for among this many of the latest events.
OLD_NEWS_REACH = 5_000


def log_of(viewer: Viewer) -> QuerySet[Event]:
    return _as_rows(Event.visible_to(viewer))


def narrowed(
    events: QuerySet[Event],
    character_ids: list[int] | None = None,
    types: list[str] | None = None,
    day: int | None = None,
    before: int | None = None,
    not_by: Member | None = None,
    after: int | None = None,
) -> QuerySet[Event]:
    wanted = {"character__in": character_ids, "type__in": types, "day": day}
    wanted |= {"number__lt": before, "number__gt": after}
    events = events.filter(**{key: value for key, value in wanted.items() if value is not None})
    return events.exclude(actor=not_by) if not_by else events


@prepared
def latest_events(
    viewer: Viewer, character_ids: list[int] | None, *narrowing: Any, most: int
) -> QuerySet[Event]:
    """The top of the log, given what `narrowed` takes.

    A player's few events lie among everybody else's, so each way to see them is read apart.
    """
    if viewer.is_gm or character_ids and len(character_ids) == 1:
        return narrowed(log_of(viewer), character_ids, *narrowing)[:most]
    parts = [
        narrowed(Event.objects.filter(way), character_ids, *narrowing).order_by("-number")[:most]
        for way in Event.ways_to_see(viewer)
    ]
    return _as_rows(Event.objects.filter(pk__in=any_of(parts)))[:most]


def _as_rows(events: QuerySet[Event]) -> QuerySet[Event]:
    """Newest first, with all that a row of history shows."""
    return events.order_by("-number").select_related("actor", "agent", "audience", "undone_by")


def as_player(viewer: Viewer) -> Viewer:
    """A GM who also plays has the inbox of a player."""
    return replace(viewer, is_gm=False) if viewer.is_gm else viewer


def news_for(viewer: Viewer) -> QuerySet[Event]:
    return narrowed(log_of(as_player(viewer)), types=_news_types(), not_by=viewer.member)


def latest_news(viewer: Viewer, *, seen: int, most: int) -> list[Event]:
    after = min(seen, viewer.campaign.last_event - OLD_NEWS_REACH)
    narrowing = (None, _news_types(), None, None, viewer.member, after)
    return latest_events(as_player(viewer), *narrowing, most=most)


def count_unseen(viewer: Viewer) -> int:
    player, seen = as_player(viewer), viewer.seat.inbox_seen
    if seen >= viewer.campaign.last_event or not player.character_ids:
        return 0
    return len(_unseen(player, seen, viewer.campaign.last_event))


@prepared
def _unseen(player: Viewer, seen: int, latest: int) -> QuerySet[Any]:
    # With both ends of the range, PostgreSQL expects few rows and reads them by index.
    news = narrowed(
        Event.objects.filter(number__lte=latest),
        types=_news_types(),
        not_by=player.member,
        after=seen,
    )
    first, *rest = (news.filter(way).values_list("id") for way in Event.ways_to_see(player)[::-1])
    return first.union(*rest, all=True)[:MOST_UNSEEN]


def _news_types() -> list[str]:
    return [kind.name for kind in EVENT_TYPES.values() if kind.inbox]


def mark_inbox_seen(*, command: Command, up_to: int) -> None:
    """A bookmark rather than a part of the game, so it logs nothing."""
    latest = min(up_to, command.campaign.last_event)
    Member.objects.filter(pk=command.viewer.seat.pk, inbox_seen__lt=latest).update(
        inbox_seen=latest
    )
