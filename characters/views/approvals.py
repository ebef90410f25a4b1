"""The approval queue, the cap, and advancing characters unasked."""
from django.db.models import prefetch_related_objects
from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import cleaned, read, show_form
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from campaign.wording import counted, listed
from characters.forms.exp import AdvanceForm, AnswerForm, CapForm, ChosenForm
from characters.rules.exp import EXP_PER_ADVANCEMENT
from characters.services.advancement import advance_characters, set_cap
from characters.services.approval_queue import answer_all, entries, waiting
from characters.services.audiences import chosen_characters

PAGE_SIZE = 50
NAMES_SHOWN = 6


@page(gm=True)
def approvals(request: PageRequest, viewer: Viewer) -> HttpResponse:
    listing = Listing(request, waiting(viewer), PAGE_SIZE)
    shown = entries(viewer, listing.rows)
    newcomers = [entry.character for entry in shown if entry.kind == "characters"]
    prefetch_related_objects([entry.character for entry in shown], "player")
    prefetch_related_objects(newcomers, "core_focus", "attribute_focuses", "perks__perk")
    return show(request, "characters/approvals.html", listing=listing, entries=shown)


@page(gm=True)
def decline_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    chosen = cleaned(request, AnswerForm(viewer, request.GET))
    form = AnswerForm(
        viewer, initial={kind: list(chosen[kind]) for kind in chosen.keys() - {"note"}}
    )
    if chosen["characters"]:
        title, lead = "Send back", "The player can change the character and submit it again."
    else:
        title, lead = "Decline", "The player can ask again."
    return show_form(request, form, title=title, lead=lead, submit=title, danger=True)


@action(gm=True)
def approve(request: PageRequest, command: Command) -> Done:
    chosen = read(request, command.viewer, AnswerForm)
    count = answer_all(command=command, approve=True, **chosen)
    if count == len(chosen["characters"]) <= NAMES_SHOWN:
        return Done(f"Approved {listed(list(chosen['characters']))}.")
    return Done(f"Approved {counted(count, 'entry', 'entries')}.")


@action(gm=True)
def decline(request: PageRequest, command: Command) -> Done:
    count = answer_all(command=command, approve=False, **read(request, command.viewer, AnswerForm))
    return Done(f"Declined {counted(count, 'entry', 'entries')}.")


@page(gm=True, rules=RuleSet.DICE)
def cap_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    cap = viewer.campaign.advancement_cap
    return show_form(
        request,
        CapForm(viewer, initial={"cap": cap + 1}),
        title="Change the cap",
        lead=f"It is {cap} now. Raising it tells the players that they may ask to advance; "
        "lowering it takes nothing away.",
        submit="Set the cap",
    )


@action(gm=True, rules=RuleSet.DICE)
def change_cap(request: PageRequest, command: Command) -> Done:
    campaign = set_cap(command=command, **read(request, command.viewer, CapForm))
    return Done(f"The Advancement cap is {campaign.advancement_cap}.")


@page(gm=True, rules=RuleSet.DICE)
def advance_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    choice = cleaned(request, ChosenForm(viewer, request.GET))
    named, cap = list(choice["characters"]), viewer.campaign.advancement_cap
    below = chosen_characters(viewer.campaign, **choice).filter(advancement__lt=cap).count()
    form = AdvanceForm(viewer, initial={**choice, "characters": named, "cap": cap + (not below)})
    form.fields["cap"].help_text = (
        f"The cap is {cap} now, with {counted(below, 'character')} of these below it. "
        "Another number changes it for the whole campaign."
    )
    who = listed(named) if len(named) <= NAMES_SHOWN else counted(len(named), "character")
    return show_form(
        request,
        form,
        title=f"Advance {who or choice['party'] or 'everybody'}",
        lead=f"They go straight to the cap, gaining {EXP_PER_ADVANCEMENT} EXP per Advancement.",
        submit="Advance",
    )


@action(gm=True, rules=RuleSet.DICE)
def advance(request: PageRequest, command: Command) -> Done:
    advanced = advance_characters(command=command, **read(request, command.viewer, AdvanceForm))
    cap = command.campaign.advancement_cap
    return Done(f"{counted(len(advanced), 'character')} reached Advancement {cap}.")
