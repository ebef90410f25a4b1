from collections import defaultdict
from typing import Any

from django.db.models.functions import Lower
from django.http import HttpResponse

from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.models.parties import Party

PARTIES_PER_PAGE = 24


@page()
def parties(request: PageRequest, viewer: Viewer) -> HttpResponse:
    listed = Party.visible_to(viewer).order_by("archived", Lower("name"), "id")
    offered = listed if viewer.is_gm else listed.filter(archived=False)
    listing = Listing(request, offered, PARTIES_PER_PAGE)
    return show(request, "characters/parties.html", listing=listing, members_of=_members_of)


def _members_of(parties: list[Party]) -> dict[int, list[dict[str, Any]]]:
    places = Party.characters.through.objects.filter(party__in=parties)
    rows = places.order_by(Lower("character__name")).values_list(
        "party_id", "character_id", "character__name", "character__portrait_stamp"
    )
    members = defaultdict(list)
    for party_id, character_id, name, stamp in rows:
        members[party_id].append({"id": character_id, "name": name, "portrait_stamp": stamp})
    return members
