"""The pages that are assembled from several apps' panels."""
from django.http import HttpResponse, HttpResponseRedirect

from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.site.live.tickets import hand_over
from campaign.viewer import Viewer
from characters.models.characters import SHELVED, Character
from characters.services.audiences import parties_of


@page()
def front_door(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """A GM starts at the dashboard, and a player at their sheet."""
    return HttpResponseRedirect(viewer.url("dashboard" if viewer.is_gm else "my-sheet"))


@page()
def my_sheet(request: PageRequest, viewer: Viewer) -> HttpResponse:
    own = viewer.seat.characters.exclude(status__in=SHELVED).order_by("status", "id")
    if character_id := own.values_list("id", flat=True).first():
        return HttpResponseRedirect(viewer.url("sheet", character_id))
    return HttpResponseRedirect(viewer.url("new-character"))


@page()
def sheet(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = Character.fetch(viewer, character_id, "player")
    template = "site/sheet.html" if character.is_open_to(viewer) else "site/public_sheet.html"
    return show(request, template, character=character)


@page(gm=True)
def dashboard(request: PageRequest, viewer: Viewer) -> HttpResponse:
    parties = [party for party in parties_of(viewer.campaign) if not party.archived]
    party = next((each for each in parties if str(each.id) == request.GET.get("party")), None)
    return show(request, "site/dashboard.html", parties=parties, party=party)


@page()
def stream(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return hand_over(request, viewer)
