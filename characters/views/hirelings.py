from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.models.hirelings import Hireling


@page(gm=True, rules=RuleSet.DICE)
def hirelings(request: PageRequest, viewer: Viewer) -> HttpResponse:
    archived = "archived" in request.GET
    rows = Hireling.visible_to(viewer).filter(archived=archived).order_by("name", "id")
    listing = Listing(request, rows.select_related("character").prefetch_related("skills"))
    return show(request, "characters/hirelings.html", listing=listing, archived=archived)
