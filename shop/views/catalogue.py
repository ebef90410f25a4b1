"""The GM's lists of vendors and items."""
from functools import partial

from django.db.models import Count, Q
from django.http import HttpResponse

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from shop.forms.browsing import choices_in
from shop.models.catalogue import Item, Vendor
from shop.services.catalogue import save_vendor
from shop.services.coins import in_coins


@page(gm=True, rules=RuleSet.TOKEN)
def vendors(request: PageRequest, viewer: Viewer) -> HttpResponse:
    counted = Vendor.visible_to(viewer).annotate(
        wares=Count("items", filter=Q(items__archived=False))
    )
    listing = Listing(request, counted.order_by("archived", "-kind", "name"))
    return show(request, "shop/vendors.html", listing=listing)


@page(gm=True, rules=RuleSet.TOKEN)
def wares(request: PageRequest, viewer: Viewer, vendor_id: int) -> HttpResponse:
    vendor = Vendor.fetch(viewer, vendor_id)
    sought = choices_in(request.GET)["q"] or ""
    items = vendor.items.filter(Item.matching(sought)).order_by("archived", "category", "name")
    return show(
        request,
        "shop/wares.html",
        vendor=vendor,
        sought=sought,
        listing=Listing(request, items),
        money=partial(in_coins, viewer.campaign),
    )


@action(gm=True, rules=RuleSet.TOKEN)
def set_closed(request: PageRequest, command: Command, vendor_id: int, closed: bool) -> Done:
    vendor = Vendor.fetch(command.viewer, vendor_id)
    save_vendor(command=command, entry=vendor, edits={"closed": closed})
    return Done(f"{vendor} is {'closed for now' if closed else 'open'}.")
