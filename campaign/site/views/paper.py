"""Sheets for printing, one to a page."""
from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse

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
    return _show(request, [character], title=character.name, batch=None)


@page(gm=True)
def print_sheets(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """Those that the roster shows for the same query."""
    characters = RosterForm(viewer, request.GET).characters().select_related("player", "wallet")
    batch = Paginator(characters, SHEETS_AT_ONCE).get_page(request.GET.get("page", 1))
    query = request.GET.copy()
    query.pop("page", None)
    return _show(request, list(batch), title="Sheets", batch=batch, query=query.urlencode())


def _show(request: PageRequest, characters: list[Character], **context: Any) -> HttpResponse:
    campaign = request.viewer.campaign
    sheets, money = paper_sheets(campaign, characters), partial(in_coins, campaign)
    return show(request, "site/paper.html", sheets=sheets, money=money, **context)
