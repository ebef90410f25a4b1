"""Changing when days end."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.schedule import ScheduleForm
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done, action, page
from campaign.services.schedule import set_schedule
from campaign.viewer import Viewer


@page(gm=True)
def editor(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show_form(
        request,
        ScheduleForm(viewer, initial=vars(viewer.campaign)),
        title="When days end",
        lead="After a change, the next end comes at least 12 hours after the last one.",
        submit="Save",
    )


@action(gm=True)
def change(request: PageRequest, command: Command) -> Done:
    set_schedule(command=command, **read(request, command.viewer, ScheduleForm))
    return Done("Saved the schedule.")


@action(gm=True)
def pause(request: PageRequest, command: Command, paused: bool) -> Done:
    set_schedule(command=command, paused=paused)
    return Done("Paused. The day lasts until you resume or end it." if paused else "Resumed.")
