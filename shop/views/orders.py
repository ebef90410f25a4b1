"""The artisans' queues, and cancelling, finishing or delaying an order."""
from functools import partial

from django.db.models import Count, OuterRef, Subquery
from django.http import HttpResponse
from django.utils import timezone

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import read, show_form
from campaign.pages.listing import Listing
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.viewer import Viewer
from campaign.wording import counted
from shop.forms.browsing import choices_in
from shop.forms.orders import CancellationForm, DelayForm
from shop.models.catalogue import Vendor, VendorKind
from shop.models.orders import SOONEST_FIRST, Order, OrderStatus
from shop.services.coins import in_coins
from shop.services.orders import cancel_order, delay_order, finish_order, require_open
from shop.services.sales import describe_refund


@page(gm=True, rules=RuleSet.TOKEN)
def queues(request: PageRequest, viewer: Viewer) -> HttpResponse:
    chosen = choices_in(request.GET)
    waiting = Order.open_in(viewer.campaign.id)
    if chosen["past"]:
        orders = Order.visible_to(viewer).exclude(status=OrderStatus.CRAFTING).order_by("-id")
    else:
        orders = waiting.order_by(*SOONEST_FIRST)
    if chosen["vendor"]:
        orders = orders.filter(vendor=chosen["vendor"])
    if chosen["q"]:
        orders = orders.filter(character__name__icontains=chosen["q"])
    lengths = waiting.filter(vendor=OuterRef("pk")).values("vendor").annotate(length=Count("id"))
    artisans = Vendor.visible_to(viewer).filter(kind=VendorKind.ARTISAN, archived=False)
    return show(
        request,
        "shop/orders.html",
        chosen=chosen,
        artisans=artisans.annotate(queue=Subquery(lengths.values("length"))).order_by("name"),
        listing=Listing(request, orders.select_related("character", "vendor")),
        now=timezone.now(),
        money=partial(in_coins, viewer.campaign),
    )


@page(rules=RuleSet.TOKEN)
def confirm_cancellation(request: PageRequest, viewer: Viewer, order_id: int) -> HttpResponse:
    order = Order.fetch(viewer, order_id, "character")
    require_open(order)
    return show_form(
        request,
        CancellationForm(viewer, order=order),
        title=f"Cancel {order.character}'s order of {order.name}?",
        lead=describe_refund(viewer.campaign, order.refund_on(viewer.campaign.day)),
        submit="Cancel the order",
        danger=True,
    )


@action()
def cancel(request: PageRequest, command: Command, order_id: int) -> Done:
    order = Order.fetch(command.viewer, order_id, "character")
    choices = read(request, command.viewer, CancellationForm, order=order)
    cancel_order(command=command, order=order, **choices)
    return Done(f"Cancelled the order of {order.name}.")


@action(gm=True)
def finish(request: PageRequest, command: Command, order_id: int) -> Done:
    order = Order.fetch(command.viewer, order_id, "character", "vendor")
    finish_order(command=command, order=order)
    return Done(f"Delivered {order.name} to {order.character}.")


@page(gm=True, rules=RuleSet.TOKEN)
def ask_delay(request: PageRequest, viewer: Viewer, order_id: int) -> HttpResponse:
    order = Order.fetch(viewer, order_id, "character")
    require_open(order)
    title = f"Delay {order.character}'s order of {order.name}"
    return show_form(request, DelayForm(viewer, order=order), title=title, submit="Delay")


@action(gm=True)
def delay(request: PageRequest, command: Command, order_id: int) -> Done:
    order = Order.fetch(command.viewer, order_id, "character")
    choices = read(request, command.viewer, DelayForm, order=order)
    delay_order(command=command, order=order, **choices)
    return Done(f"Delayed {order.name} by {counted(choices['by'], order.unit)}.")
