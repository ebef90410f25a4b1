from django.http import HttpResponse

from campaign.command import Command
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done, action, page
from campaign.refusals import Refusal
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.forms.adjustments import AdjustmentForm, FatigueAnswerForm
from characters.forms.selection import preselected
from characters.services.adjustments import adjust_characters
from characters.services.control import fetch_sheet
from characters.services.fatigue import answer_fatigue


@page(gm=True)
def adjust_dialog(request: PageRequest, viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    if not campaign.token_rules and not campaign.dice_rules:
        raise Refusal("rules_off", "Both rule sets are off, so there is nothing to adjust.")
    usual = "inspiration" if campaign.dice_rules else "tokens"
    initial = preselected(request.GET) | {"resource": request.GET.get("resource", usual)}
    form = AdjustmentForm(viewer, initial=initial)
    return show_form(request, form, title="Give or take", submit="Apply")


@action(gm=True)
def adjust(request: PageRequest, command: Command) -> Done:
    events = adjust_characters(command=command, **read(request, command.viewer, AdjustmentForm))
    if len(events) == 1:
        return Done(events[0].text_for(command.viewer))
    return Done(f"Adjusted {counted(len(events), 'character')}.")


@action()
def answer(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    choice = read(request, command.viewer, FatigueAnswerForm)
    event = answer_fatigue(command=command, character=character, **choice)
    return Done(event.text_for(command.viewer))
