from django.http import HttpResponse

from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.forms.roster import RosterForm

CHARACTERS_PER_PAGE = 30


@page()
def roster(request: PageRequest, viewer: Viewer) -> HttpResponse:
    form = RosterForm(viewer, request.GET)
    characters = form.characters().select_related("player").defer("notes")
    listing = Listing(request, characters, CHARACTERS_PER_PAGE)
    return show(request, "characters/roster.html", listing=listing, form=form)
