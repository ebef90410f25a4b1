from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.models.hirelings import Hireling

PER_PAGE = 50


@page(gm=True, rules=RuleSet.DICE)
def hirelings(request: PageRequest, viewer: Viewer) -> HttpResponse:
    archived = "archived" in request.GET
    rows = Hireling.visible_to(viewer).filter(archived=archived).order_by("name", "id")
    paginator = Paginator(rows.select_related("character").prefetch_related("skills"), PER_PAGE)
    listed = paginator.get_page(request.GET.get("page", 1))
    return show(request, "characters/hirelings.html", hirelings=listed, archived=archived)
