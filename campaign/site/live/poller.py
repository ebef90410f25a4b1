"""Reading new events, and working out which open pages they outdate."""
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from campaign.event_types import EVERY_TOPIC
from campaign.models.campaigns import Campaign
from campaign.models.displays import Display
from campaign.models.events import Event
from campaign.models.members import Member
from campaign.prepared import prepared
from campaign.site.live.tickets import Ticket
from campaign.viewer import Viewer

# Beyond this, having every page refetch itself is cheaper than reading the events.
MOST_EVENTS = 300


@dataclass(eq=False)
class Watcher:
    """One open page."""

    ticket: Ticket
    cursor: int
    # Loaded when first needed, and again whenever an event may have changed their rights.
    viewer: Viewer | None = None


@dataclass(frozen=True)
class News:
    watcher: Watcher
    # None when the watcher has lost access.
    topics: set[str] | None


def poll(watchers: Sequence[Watcher]) -> list[News]:
    """One query while nothing happens."""
    by_campaign = defaultdict(list)
    for watcher in watchers:
        by_campaign[watcher.ticket.campaign_id].append(watcher)
    latest: dict[int, int] = dict(_last_events(list(by_campaign)))
    news: list[News] = []
    for campaign_id, group in by_campaign.items():
        if campaign_id not in latest:
            news += [News(watcher, None) for watcher in group]
        elif behind := [watcher for watcher in group if watcher.cursor < latest[campaign_id]]:
            news += _news(campaign_id, behind, latest[campaign_id])
    for item in news:
        item.watcher.cursor = latest.get(item.watcher.ticket.campaign_id, 0)
    return [item for item in news if item.topics != set()]


@prepared
def _last_events(campaign_ids: list[int]) -> Collection[Any]:
    return Campaign.objects.filter(pk__in=campaign_ids).values_list("id", "last_event")


def _news(campaign_id: int, watchers: list[Watcher], latest: int) -> Iterator[News]:
    after = min(watcher.cursor for watcher in watchers)
    is_flood = latest - after > MOST_EVENTS
    events = [] if is_flood else _events(campaign_id, after, latest)
    regrouped = is_flood or any(event.kind.wakes_everybody for event in events)
    _load_viewers([w for w in watchers if regrouped or w.viewer is None])
    for watcher in watchers:
        if watcher.viewer is None:
            yield News(watcher, None)
            continue
        topics = {EVERY_TOPIC} if is_flood else set()
        for event in events:
            if event.number > watcher.cursor:
                if event.is_visible_to(watcher.viewer):
                    topics |= event.kind.outdates
                elif event.kind.wakes_everybody:
                    topics.update(event.kind.topics.split())
        yield News(watcher, topics & {EVERY_TOPIC, *watcher.ticket.topics})


def _events(campaign_id: int, after: int, latest: int) -> list[Event]:
    events = Event.objects.filter(campaign=campaign_id, number__range=(after + 1, latest))
    return list(events.select_related("audience").prefetch_related("audience__characters"))


def _load_viewers(watchers: list[Watcher]) -> None:
    if not watchers:
        return
    tickets = [watcher.ticket for watcher in watchers]
    ids = {ticket.member_id for ticket in tickets} | {ticket.previewer_id for ticket in tickets}
    members = Member.objects.filter(pk__in=ids - {None}, removed=False).select_related("campaign")
    seats: dict[int | None, Viewer] = {member.id: Viewer.of(member) for member in members}
    shown = Display.objects.filter(pk__in={t.display_id for t in tickets} - {None}, revoked=False)
    displays = {display.id: display.viewer() for display in shown.select_related("campaign")}
    for watcher in watchers:
        ticket = watcher.ticket
        previewer = seats.get(ticket.previewer_id)
        if ticket.display_id:
            watcher.viewer = displays.get(ticket.display_id)
        elif ticket.previewer_id and not (previewer and previewer.is_gm):
            watcher.viewer = None
        else:
            watcher.viewer = seats.get(ticket.member_id)
