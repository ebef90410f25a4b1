"""The table display, and the GM's page of links to it."""
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.catch_up import catch_up
from campaign.command import Command
from campaign.links import absolute_url
from campaign.models.displays import Display
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.services.displays import create_display, revoke_display
from campaign.site.forms.displays import DisplayForm
from campaign.site.live.tickets import hand_over
from campaign.viewer import Viewer, path_to


@page(gm=True)
def displays(request: PageRequest, viewer: Viewer) -> HttpResponse:
    in_use = Display.visible_to(viewer).filter(revoked=False).select_related("party")
    links = [
        (display, absolute_url(request, path_to("display", display.key)))
        for display in in_use.order_by("id")
    ]
    return show(request, "site/displays.html", links=links)


@page(gm=True)
def new_display(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show_form(request, DisplayForm(viewer), title="New display link", submit="Make the link")


@action(gm=True)
def create(request: PageRequest, command: Command) -> Done:
    create_display(command=command, **read(request, command.viewer, DisplayForm))
    return Done("The link is ready.")


@action(gm=True)
def revoke(request: PageRequest, command: Command, display_id: int) -> Done:
    revoke_display(command=command, display=Display.fetch(command.viewer, display_id))
    return Done("The link no longer works.")


@require_safe
def display(request: PageRequest, key: str) -> HttpResponse:
    opened = _open(request, key)
    stream_url = f"{path_to('display-stream', key)}?"
    return show(request, "site/display.html", display=opened, stream_url=stream_url)


@require_safe
def stream(request: PageRequest, key: str) -> HttpResponse:
    opened = _open(request, key)
    return hand_over(request, request.viewer, opened.id)


def _open(request: PageRequest, key: str) -> Display:
    opened = Display.opened_by(key)
    opened.campaign = catch_up(opened.campaign)
    request.viewer = opened.viewer()
    return opened
