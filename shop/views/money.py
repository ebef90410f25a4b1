"""The GM's page for coins and the Wealth table."""
from functools import partial

from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from shop.forms.money import CoinPresetForm, WealthPerkForm
from shop.models.money import Coin, WealthLevel
from shop.services.coins import in_coins, use_coin_preset
from shop.services.wealth import choose_wealth_perk


@page(gm=True, rules=RuleSet.TOKEN)
def money(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(
        request,
        "shop/money.html",
        coins=Coin.visible_to(viewer).order_by("-value"),
        levels=WealthLevel.visible_to(viewer).order_by("level"),
        perk_form=WealthPerkForm(viewer, initial={"perk": viewer.campaign.wealth_perk_id}),
        money=partial(in_coins, viewer.campaign),
    )


@page(gm=True, rules=RuleSet.TOKEN)
def presets(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show_form(
        request,
        CoinPresetForm(viewer),
        title="Use ready-made coins",
        lead="They replace the present coins. Prices and wallets keep their number of the "
        "smallest coin, so they may read differently.",
        submit="Use these coins",
    )


@action(gm=True, rules=RuleSet.TOKEN)
def use_preset(request: PageRequest, command: Command) -> Done:
    use_coin_preset(command=command, **read(request, command.viewer, CoinPresetForm))
    return Done("The coins were replaced.")


@action(gm=True, rules=RuleSet.TOKEN)
def wealth_perk(request: PageRequest, command: Command) -> Done:
    choose_wealth_perk(command=command, **read(request, command.viewer, WealthPerkForm))
    return Done("Saved. It takes effect the next day.")
