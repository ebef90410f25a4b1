"""Sheets for printing, one to a page."""
from functools import partial
from typing import Any

from django.http import HttpResponse

from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.refusals import NotFound
from campaign.site.services.paper import paper_sheets
from campaign.viewer import Viewer
from characters.forms.roster import RosterForm
from characters.models.characters import Character
from shop.services.coins import in_coins

SHEETS_AT_ONCE = 100


@page()
def print_sheet(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = Character.fetch(viewer, character_id, "player", "wallet")
    if not character.is_open_to(viewer):
        raise NotFound
    return _show(request, [character], title=character.name, listing=None)


@page(gm=True)
def print_sheets(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """Those that the roster shows for the same query."""
    characters = RosterForm(viewer, request.GET).characters().select_related("player", "wallet")
    listing = Listing(request, characters, SHEETS_AT_ONCE)
    return _show(request, listing.rows, title="Sheets", listing=listing)


def _show(request: PageRequest, characters: list[Character], **context: Any) -> HttpResponse:
    campaign = request.viewer.campaign
    sheets, money = paper_sheets(campaign, characters), partial(in_coins, campaign)
    return show(request, "site/paper.html", sheets=sheets, money=money, **context)
