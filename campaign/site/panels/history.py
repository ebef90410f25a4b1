from django.db.models import Q, QuerySet

from campaign.models.events import Event
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.services.history import count_unseen, log_of
from campaign.site.services.undo import can_undo
from campaign.viewer import Viewer
from characters.models.parties import Party

FEED_SIZE = 10


@panel("site/panels/feed.html", topics="log")
def feed(viewer: Viewer, party: Party | None) -> Context:
    return {"events": _latest(viewer, party), "can_undo": can_undo}


@panel("site/panels/inbox_link.html", topics="inbox")
def inbox_link(viewer: Viewer, current: bool) -> Context:
    return {"unseen": count_unseen(viewer)}


@prepared
def _latest(viewer: Viewer, party: Party | None) -> QuerySet[Event]:
    events = log_of(viewer)
    if party:
        members = Party.characters.through.objects.filter(party=party).values("character")
        # Put as an OR, SQLite would gather and sort all of those events.
        events = events.exclude(Q(character__isnull=False) & ~Q(character__in=members))
    return events[:FEED_SIZE]
