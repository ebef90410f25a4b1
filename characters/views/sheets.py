"""The dialogs and buttons on a sheet that edit a character or change its standing."""
from collections.abc import Callable

from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import ViewerForm, read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, View, action, either, page
from campaign.viewer import Viewer
from characters.forms.sheets import HandoverForm, NotesForm, RetirementForm, SendBackForm
from characters.forms.traits import TraitChangeForm
from characters.models.characters import Character
from characters.services import approval, handover, retirement
from characters.services.control import fetch_sheet
from characters.services.creation import edit_character

Service = Callable[..., Character]


def _action(
    service: Service, toast: str, form_class: type[ViewerForm] | None = None, *, gm: bool = True
) -> View:
    @action(gm=gm)
    def submit(request: PageRequest, command: Command, character_id: int) -> Done:
        character = fetch_sheet(command.viewer, character_id)
        terms = read(request, command.viewer, form_class) if form_class else {}
        return Done(toast.format(service(command=command, character=character, **terms)))

    return submit


def _dialog(
    service: Service, form_class: type[ViewerForm], *, verb: str, lead: str, toast: str
) -> View:
    @page(gm=True)
    def ask(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
        title = f"{verb} {fetch_sheet(viewer, character_id)}"
        return show_form(request, form_class(viewer), title=title, lead=lead, submit=verb)

    return either(ask, _action(service, toast, form_class))


approve = _action(approval.approve_character, "{} is in play.")
resubmit = _action(approval.resubmit, "{} is waiting for approval.", gm=False)
discard = _action(approval.discard_character, "Discarded {}.", gm=False)
bring_back = _action(retirement.return_character, "{} is back in play.")
send_back = _dialog(
    approval.send_back,
    SendBackForm,
    verb="Send back",
    lead="The player reads your note, makes changes and asks again.",
    toast="Sent {} back.",
)
retire = _dialog(
    retirement.retire_character,
    RetirementForm,
    verb="Retire",
    lead="This cancels their open order, rolls and requests, and drops today's income and daily "
    "token. Of an order's price, only what came from savings returns. The sheet is kept, and you "
    "can bring them back.",
    toast="{} retired.",
)
hand_over = _dialog(
    handover.hand_over,
    HandoverForm,
    verb="Hand over",
    lead="The new player gets the whole sheet, with its notes and history. The old one loses it.",
    toast="Handed {} over.",
)


@page()
def notes(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    form = NotesForm(viewer, instance=character)
    lead = "Only the player and the GMs can read these."
    return show_form(request, form, title=f"{character}'s notes", lead=lead, submit="Save")


@action()
def save_notes(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    edits = read(request, command.viewer, NotesForm, instance=character)
    edit_character(command=command, character=character, **edits)
    return Done("Saved the notes.")


@page(gm=True, rules=RuleSet.TOKEN)
def traits(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    form = TraitChangeForm(viewer, character=character)
    return show(request, "characters/trait_change.html", character=character, form=form)


@action(gm=True, rules=RuleSet.TOKEN)
def save_traits(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    edits = read(request, command.viewer, TraitChangeForm, character=character)
    edit_character(command=command, character=character, **edits)
    return Done(f"Saved {character}'s Focuses and Perks.")
