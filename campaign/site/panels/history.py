from django.db.models import Q

from campaign.pages.panels import Context, panel
from campaign.services.history import count_unseen, log_of
from campaign.site.services.undo import can_undo
from campaign.viewer import Viewer
from characters.models.parties import Party

FEED_SIZE = 10


@panel("site/panels/feed.html", topics="log")
def feed(viewer: Viewer, party: Party | None) -> Context:
    events = log_of(viewer)
    if party:
        events = events.filter(Q(character=None) | Q(character__in=party.characters.all()))
    return {"events": events[:FEED_SIZE], "can_undo": can_undo}


@panel("site/panels/inbox_link.html", topics="inbox")
def inbox_link(viewer: Viewer, current: bool) -> Context:
    return {"unseen": count_unseen(viewer)}
