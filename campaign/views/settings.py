from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.settings import SettingsForm
from campaign.pages.forms import read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.services.settings import change_settings
from campaign.viewer import Viewer


@page(gm=True)
def settings(request: PageRequest, viewer: Viewer) -> HttpResponse:
    form = SettingsForm(viewer, instance=viewer.campaign)
    return show(request, "campaign/settings.html", form=form)


@action(gm=True)
def save(request: PageRequest, command: Command) -> Done:
    edits = read(request, command.viewer, SettingsForm, instance=command.campaign)
    change_settings(command=command, edits=edits)
    # The name and the switches show in the menu, which only a fresh page changes.
    return Done("Saved the settings.", to=command.viewer.url("settings"))
