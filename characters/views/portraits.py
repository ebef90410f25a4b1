from django.http import HttpResponse

from campaign.models.rows import one
from campaign.pages.rendering import PageRequest
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.portraits import Portrait
from characters.services.portraits import PORTRAIT_TYPE


@page()
def portrait(request: PageRequest, viewer: Viewer, character_id: int, stamp: str) -> HttpResponse:
    owners = Character.visible_to(viewer).filter(pk=character_id, portrait_stamp=stamp)
    image = one(Portrait.objects.all(), character__in=owners).image
    # A new picture gets a new stamp, and so a new URL.
    keep = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(image, content_type=PORTRAIT_TYPE, headers=keep)
