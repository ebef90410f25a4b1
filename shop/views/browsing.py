"""Looking round the shop."""
from collections import defaultdict
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpResponse

from campaign.models.campaigns import RuleSet
from campaign.models.rows import one
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import page
from campaign.viewer import Viewer
from characters.forms.selection import MOST_CHARACTER_CHIPS
from characters.models.characters import Character, Status
from shop.forms.browsing import choices_in
from shop.models.catalogue import Item, Vendor
from shop.models.orders import Order
from shop.services.coins import in_coins

SHELF_ORDER = ("-vendor__kind", "vendor__name", "vendor_id", "category", "name")
PRICE_LIST_COLUMNS = ("name", "category", "price", "craft_days", "craft_hours")


@page(rules=RuleSet.TOKEN)
def shop(request: PageRequest, viewer: Viewer) -> HttpResponse:
    chosen = choices_in(request.GET)
    own = list(_shoppers(viewer).filter(player=viewer.seat).order_by("id")[:2])
    shopper = own[0] if own else None
    if chosen["character"] and not (shopper and shopper.id == chosen["character"]):
        shopper = _shoppers(viewer).filter(pk=chosen["character"]).first()
    on_sale = Item.on_sale(viewer)
    items = _narrowed(on_sale, chosen, shopper).select_related("vendor").order_by(*SHELF_ORDER)
    sections = on_sale.values("vendor_id", "vendor__name", "vendor__kind", "category").distinct()
    return show(
        request,
        "shop/shop.html",
        chosen=chosen,
        shopper=shopper,
        can_switch=viewer.is_gm or len(own) > 1,
        order=shopper and Order.open_for(shopper),
        listing=Listing(request, items),
        sections=sections,
        money=partial(in_coins, viewer.campaign),
    )


@page(rules=RuleSet.TOKEN)
def choose_shopper(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """Whom to shop for; with `?item=`, straight on to paying for it."""
    chosen = choices_in(request.GET)
    matching = _shoppers(viewer).filter(name__icontains=chosen["q"] or "").order_by("name", "id")
    found = list(matching[: MOST_CHARACTER_CHIPS + 1])
    return show(
        request,
        "shop/shoppers.html",
        item=chosen["item"] and one(Item.on_sale(viewer), pk=chosen["item"]),
        sought=chosen["q"] or "",
        shoppers=found[:MOST_CHARACTER_CHIPS],
        has_more=len(found) > MOST_CHARACTER_CHIPS,
        money=partial(in_coins, viewer.campaign),
    )


@page(rules=RuleSet.TOKEN)
def price_list(request: PageRequest, viewer: Viewer) -> HttpResponse:
    """It is printed for players, so it leaves out hidden items even for a GM."""
    items = Item.on_sale(viewer).filter(hidden=False)
    shelves = defaultdict(list)
    for item in items.only("vendor", *PRICE_LIST_COLUMNS).order_by("category", "name"):
        shelves[item.vendor_id].append(item)
    vendors = Vendor.objects.filter(pk__in=shelves).order_by(Lower("name"), "id")
    return show(
        request,
        "shop/price_list.html",
        shelves=[(vendor, shelves[vendor.id]) for vendor in vendors],
        money=partial(in_coins, viewer.campaign),
    )


def _shoppers(viewer: Viewer) -> QuerySet[Character]:
    active = Character.visible_to(viewer).filter(status=Status.ACTIVE).select_related("wallet")
    return active if viewer.is_gm else active.filter(player=viewer.seat)


def _narrowed(
    items: QuerySet[Item], chosen: dict[str, Any], shopper: Character | None
) -> QuerySet[Item]:
    exact = {name: chosen[name] for name in ("vendor", "category") if chosen[name]}
    if chosen["affordable"] and shopper:
        exact["price__lte"] = shopper.wallet.total
    return items.filter(Item.matching(chosen["q"] or ""), **exact)
