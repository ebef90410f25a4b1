from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.services.star_charts import charts


@page(gm=True, rules=RuleSet.DICE)
def constellations(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(request, "characters/constellations.html", charts=charts(viewer.campaign))
