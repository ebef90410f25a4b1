"""A wallet's saving choice and statement, and a GM's gifts to it."""
from functools import partial

from django.http import HttpResponse

from campaign.command import Command
from campaign.forms.paging import read_before
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.forms.selection import preselected
from characters.services.control import fetch_sheet
from shop.forms.money import GiveMoneyForm, SavingForm
from shop.services.adjustments import adjust_many_savings
from shop.services.coins import in_coins
from shop.services.statements import statement_page
from shop.services.wallets import choose_saving


@action()
def saving(request: PageRequest, command: Command, character_id: int) -> Done:
    character = fetch_sheet(command.viewer, character_id)
    choose_saving(command=command, character=character, **read(request, command.viewer, SavingForm))
    return Done()


@page(rules=RuleSet.TOKEN)
def statement(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    entries, has_older = statement_page(viewer, character.wallet, before=read_before(request))
    return show(
        request,
        "shop/statement.html",
        character=character,
        entries=entries,
        has_older=has_older,
        money=partial(in_coins, viewer.campaign),
    )


@page(gm=True, rules=RuleSet.TOKEN)
def gift_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    form = GiveMoneyForm(viewer, initial=preselected(request.GET))
    return show_form(request, form, title="Give or take money", submit="Change savings")


@action(gm=True, rules=RuleSet.TOKEN)
def give(request: PageRequest, command: Command) -> Done:
    gift = read(request, command.viewer, GiveMoneyForm)
    adjust_many_savings(command=command, **gift)
    first, *others = gift["characters"]
    whom = f"each of {counted(len(others) + 1, 'character')}" if others else first
    amount = in_coins(command.campaign, abs(gift["amount"]))
    return Done(
        f"Gave {amount} to {whom}." if gift["amount"] > 0 else f"Took {amount} from {whom}."
    )
