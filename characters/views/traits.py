from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.services.traits import trait_lists


@page(rules=RuleSet.TOKEN)
def traits(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(request, "characters/traits.html", lists=trait_lists(viewer.campaign))
