"""A character's stars and scores, and getting the EXP back."""
from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from characters.forms.exp import GiveBackForm, QuoteForm, RaiseScoreForm
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.services.control import fetch_sheet
from characters.services.growth import Growth
from characters.services.refunds import refund_spend
from characters.services.spending import buy_unlock, raise_score
from characters.services.star_charts import charts, reach_of


@page(rules=RuleSet.DICE)
def spend_exp(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    growth = Growth(viewer.campaign, character)
    return show(
        request,
        "characters/spend_exp.html",
        character=character,
        growth=growth,
        charts=charts(viewer.campaign, growth),
        spends=ExpSpend.objects.filter(character=character, refunded=False).order_by("-id"),
    )


@page(rules=RuleSet.DICE)
def star(request: PageRequest, viewer: Viewer, character_id: int, unlock_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    unlock = Unlock.fetch(viewer, unlock_id, "constellation", "requires")
    return show(
        request,
        "characters/star.html",
        character=character,
        unlock=unlock,
        reach=reach_of(unlock, Growth(viewer.campaign, character)),
    )


@action(rules=RuleSet.DICE)
def buy_star(request: PageRequest, command: Command, character_id: int, unlock_id: int) -> Done:
    viewer = command.viewer
    character, unlock = fetch_sheet(viewer, character_id), Unlock.fetch(viewer, unlock_id)
    quote = read(request, viewer, QuoteForm)
    spend = buy_unlock(command=command, character=character, unlock=unlock, **quote)
    return Done(spend.event.text_for(viewer))


@action(rules=RuleSet.DICE)
def buy_step(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    step = read(request, command.viewer, RaiseScoreForm)
    spend = raise_score(command=command, character=character, **step)
    return Done(spend.event.text_for(command.viewer))


@page(gm=True, rules=RuleSet.DICE)
def refund_form(request: PageRequest, viewer: Viewer, spend_id: int) -> HttpResponse:
    spend = ExpSpend.fetch(viewer, spend_id, "character")
    return show_form(
        request,
        GiveBackForm(viewer),
        title=f"Refund {spend.name}",
        lead=f"{spend.character} loses it and gets back the {spend.price} EXP that was paid.",
        submit="Refund",
    )


@action(gm=True, rules=RuleSet.DICE)
def refund(request: PageRequest, command: Command, spend_id: int) -> Done:
    spend = ExpSpend.fetch(command.viewer, spend_id, "character")
    refund_spend(command=command, spend=spend, **read(request, command.viewer, GiveBackForm))
    return Done(f"Refunded {spend.price} EXP for {spend.name}.")
