"""What a character carries, and a GM's giving and taking."""
from collections.abc import Callable

from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.rows import one
from campaign.pages.forms import read, show_form
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.forms.selection import GIVE, TAKE, preselected
from characters.services.control import fetch_sheet
from shop.forms.browsing import choices_in
from shop.forms.inventory import HandOutForm, QuantityForm
from shop.models.purchases import Holding
from shop.services.inventory import discard_item, give_item, take_item, use_item


@page(rules=RuleSet.TOKEN)
def inventory(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = fetch_sheet(viewer, character_id)
    listing = Listing(request, Holding.carried_by(character).order_by("item__name", "id"))
    return show(request, "shop/inventory.html", character=character, listing=listing)


@page(rules=RuleSet.TOKEN)
def holding(request: PageRequest, viewer: Viewer, holding_id: int) -> HttpResponse:
    return show(request, "shop/holding.html", holding=_carried(viewer, holding_id))


@action()
def use(request: PageRequest, command: Command, holding_id: int) -> Done:
    return Done(f"Used {_part_with(request, command, holding_id, use_item)}.")


@action()
def discard(request: PageRequest, command: Command, holding_id: int) -> Done:
    return Done(f"Discarded {_part_with(request, command, holding_id, discard_item)}.")


@page(gm=True, rules=RuleSet.TOKEN)
def ask_hand_out(request: PageRequest, viewer: Viewer) -> HttpResponse:
    initial = preselected(request.GET) | {
        "item": choices_in(request.GET)["item"],
        "direction": TAKE if request.GET.get("direction") == TAKE else GIVE,
    }
    form = HandOutForm(viewer, initial=initial)
    return show_form(request, form, title="Give or take an item", submit="Confirm")


@action(gm=True)
def hand_out(request: PageRequest, command: Command) -> Done:
    choices = read(request, command.viewer, HandOutForm)
    characters, goods = choices["characters"], f"{choices['quantity']:,} × {choices['item']}"
    whom = counted(len(characters), "character") if characters[1:] else characters[0]
    if choices.pop("direction") == GIVE:
        give_item(command=command, **choices)
        return Done(f"Gave {goods} to {whom}.")
    take_item(command=command, **choices)
    return Done(f"Took {goods} from {whom}.")


def _carried(viewer: Viewer, holding_id: int) -> Holding:
    carried = Holding.visible_to(viewer).filter(quantity__gt=0)
    return one(carried.select_related("character", "item"), pk=holding_id)


def _part_with(
    request: PageRequest, command: Command, holding_id: int, service: Callable[..., Holding]
) -> str:
    held = _carried(command.viewer, holding_id)
    quantity = read(request, command.viewer, QuantityForm)["quantity"]
    service(command=command, character=held.character, item=held.item, quantity=quantity)
    return f"{quantity:,} × {held.item}"
