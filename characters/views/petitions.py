"""The dialogs for EXP requests, Flaws and Scars."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from characters.forms.exp import BonusForm, FlawForm, GiveBackForm, StoryForm
from characters.models.exp import BonusExp, ExpRequest, PetitionStatus
from characters.services import bonus_exp, exp_requests
from characters.services.control import fetch_sheet
from characters.services.growth import Growth


@page(rules=RuleSet.DICE)
def request_form(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    growth = Growth(viewer.campaign, fetch_sheet(viewer, character_id))
    last = growth.latest_request
    # A story that was turned down is there to be improved.
    story = last.story if last and last.status == PetitionStatus.DECLINED else ""
    return show_form(
        request,
        StoryForm(viewer, initial={"story": story}),
        title="Ask to advance",
        lead=f"If a GM agrees, {growth.character} reaches Advancement "
        f"{viewer.campaign.advancement_cap} and gains {growth.exp_to_cap} EXP.",
        submit="Send the request",
    )


@action(rules=RuleSet.DICE)
def send_request(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    story = read(request, command.viewer, StoryForm)
    exp_requests.request_exp(command=command, character=character, **story)
    return Done("Your request is with the GMs.")


@action(rules=RuleSet.DICE)
def withdraw_request(request: PageRequest, command: Command, request_id: int) -> Done:
    asked = ExpRequest.fetch(command.viewer, request_id, "character")
    exp_requests.withdraw_request(command=command, request=asked)
    return Done("The request is withdrawn.")


@page(rules=RuleSet.DICE)
def flaw_form(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    return show_form(
        request,
        FlawForm(viewer, initial={"amount": 1}),
        title="Propose a Flaw",
        lead=f"A weakness that earns {character} EXP beyond the cap, if a GM agrees.",
        submit="Propose it",
    )


@action(rules=RuleSet.DICE)
def propose_flaw(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    terms = read(request, command.viewer, FlawForm)
    bonus_exp.propose_flaw(command=command, character=character, **terms)
    return Done("Your Flaw is with the GMs.")


@action(rules=RuleSet.DICE)
def withdraw_flaw(request: PageRequest, command: Command, bonus_id: int) -> Done:
    flaw = BonusExp.fetch(command.viewer, bonus_id, "character")
    bonus_exp.withdraw_flaw(command=command, flaw=flaw)
    return Done("The Flaw is withdrawn.")


@page(gm=True, rules=RuleSet.DICE)
def bonus_form(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    return show_form(
        request,
        BonusForm(viewer, initial={"amount": 1}),
        title="Grant a Flaw or Scar",
        lead=f"{character} gains EXP that never counts toward the cap.",
        submit="Grant it",
    )


@action(gm=True, rules=RuleSet.DICE)
def grant_bonus(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    terms = read(request, command.viewer, BonusForm)
    bonus = bonus_exp.grant_bonus(command=command, character=character, **terms)
    return Done(bonus.event.text_for(command.viewer))


@page(gm=True, rules=RuleSet.DICE)
def take_back_form(request: PageRequest, viewer: Viewer, bonus_id: int) -> HttpResponse:
    bonus = BonusExp.fetch(viewer, bonus_id, "character")
    character = bonus.character
    return show_form(
        request,
        GiveBackForm(viewer),
        title=f"Take back {bonus}",
        lead=f"That takes {bonus.amount} EXP, and {character} has {character.unspent_exp} unspent.",
        submit="Take it back",
        danger=True,
    )


@action(gm=True, rules=RuleSet.DICE)
def take_back(request: PageRequest, command: Command, bonus_id: int) -> Done:
    bonus = BonusExp.fetch(command.viewer, bonus_id, "character")
    reason = read(request, command.viewer, GiveBackForm)
    bonus_exp.take_back_bonus(command=command, bonus=bonus, **reason)
    return Done(bonus.event.text_for(command.viewer))
