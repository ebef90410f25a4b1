from django.http import HttpResponse

from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.forms.selection import AudienceForm, preselected


@page(gm=True)
def find_characters(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """A dialog's list of characters, narrowed by what the GM has typed."""
    form = AudienceForm(
        viewer, initial=preselected(request.GET) | {"find": request.GET.get("find")}
    )
    return show(request, "characters/found_characters.html", form=form)
