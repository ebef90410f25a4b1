"""What the event stream tells players and displays of each area's events."""
import pytest

from campaign.event_types import EVENT_TYPES
from campaign.models.campaigns import Campaign
from campaign.models.events import Event
from campaign.site.live.poller import Watcher, poll
from campaign.site.live.tickets import Ticket
from tests.support.acting import viewer_of
from tests.support.cast import Cast
from tests.walk.areas import table
from tests.walk.routes import AREAS, walk_of

TOPICS = sorted({topic for kind in EVENT_TYPES.values() for topic in kind.outdates})


@pytest.mark.parametrize("area", AREAS)
def test_a_stream_names_only_topics_and_is_silent_about_what_is_hidden(db, area):
    cast = Cast()
    display = table.readers(walk_of(area, cast))
    nobody = {"member_id": None, "previewer_id": None, "display_id": None}
    watching = [
        (viewer_of(cast.ann), {"member_id": cast.ann.id}),
        (viewer_of(cast.bob), {"member_id": cast.bob.id}),
        (viewer_of(cast.bob), {"member_id": cast.bob.id, "previewer_id": cast.gm.id}),
        (display.viewer(), {"display_id": display.id}),
    ]
    visible = {
        Watcher(Ticket(cast.campaign.id, 0, False, TOPICS, **nobody | who), 0): set(
            Event.visible_to(viewer)
        )
        for viewer, who in watching
    }

    for event in Event.objects.order_by("number"):
        # Replayed, one at a time.
        Campaign.objects.update(last_event=event.number)
        told = {news.watcher: news.topics for news in poll(list(visible))}
        to_others = set(event.kind.topics.split()) if event.kind.wakes_everybody else set()
        for watcher, events in visible.items():
            expected = event.kind.outdates if event in events else to_others
            assert told.get(watcher, set()) == expected, (event.type, watcher.ticket)
