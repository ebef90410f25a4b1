"""Paying for an item: a purchase from a merchant, or an order with an artisan."""
from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import cleaned, read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.refusals import Invalid, Refusal
from campaign.viewer import Viewer
from campaign.writes import rehearse
from shop.forms.purchases import OrderForm, PurchaseForm
from shop.models.catalogue import Item
from shop.models.purchases import Sale
from shop.services.coins import in_coins
from shop.services.orders import place_order
from shop.services.purchases import buy_item


@page(rules=RuleSet.TOKEN)
def checkout(request: PageRequest, viewer: Viewer, item_id: int) -> HttpResponse:
    """The split between income and savings comes from a rehearsal of the sale itself."""
    item = Item.fetch(viewer, item_id, "vendor")
    asked = {"quantity": "1", "character": "", **request.GET.dict()}

    def try_it(command: Command) -> Sale:
        current = Item.fetch(command.viewer, item_id, "vendor")
        form_class, sell = _counter(current)
        choices = cleaned(request, form_class(command.viewer, asked))
        return sell(command=command, item=current, **choices)

    quote: dict[str, Any] = {"sale": None, "problem": None}
    try:
        quote["sale"] = rehearse(viewer, try_it)
    except Invalid as invalid:
        lacks_shopper = "character" in invalid.errors
        quote["problem"] = "Choose a character in the shop." if lacks_shopper else invalid.message
    except Refusal as refusal:
        quote["problem"] = refusal.message
    template = "shop/quote.html" if request.htmx.target == "quote" else "shop/checkout.html"
    money = partial(in_coins, viewer.campaign)
    return show(request, template, item=item, asked=asked, money=money, **quote)


@action()
def buy(request: PageRequest, command: Command, item_id: int) -> Done:
    item = Item.fetch(command.viewer, item_id, "vendor")
    form_class, sell = _counter(item)
    sale = sell(command=command, item=item, **read(request, command.viewer, form_class))
    return Done(sale.event.text_for(command.viewer))


def _counter(item: Item) -> tuple[type[OrderForm], Callable[..., Sale]]:
    if item.vendor.is_artisan:
        return OrderForm, place_order
    return PurchaseForm, buy_item
