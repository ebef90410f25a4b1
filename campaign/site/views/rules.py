"""The rules, with this campaign's own tables."""
from functools import partial

from django.http import HttpResponse

from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from campaign.pages.panels import Context
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.models.traits import Attribute, Perk
from characters.rules import exp, scores
from clocks.rules.guide import CHALLENGES, DURATIONS
from shop.models.money import WealthLevel
from shop.services.coins import coins_of, in_coins


@per_edition
def _tables(campaign: Campaign) -> Context:
    in_use = {"campaign": campaign, "archived": False}
    attributes = Attribute.objects.filter(**in_use).select_related("core_focus")
    return {
        "attributes": list(attributes.order_by("name")),
        "perks": list(Perk.objects.filter(**in_use).order_by("name")),
        "wealth_levels": list(WealthLevel.objects.filter(**in_use).order_by("level")),
        "coins": coins_of(campaign),
    }


@page()
def rules(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(
        request,
        "site/rules/page.html",
        campaign=viewer.campaign,
        money=partial(in_coins, viewer.campaign),
        scores=scores,
        exp=exp,
        guide=[
            ((duration, segments), (challenge, dc))
            for (segments, duration), (dc, challenge) in zip(DURATIONS.items(), CHALLENGES.items())
        ],
        **_tables(viewer.campaign),
    )
