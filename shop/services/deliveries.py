"""Handing finished orders over. They arrive whether or not the token rules are on."""
from datetime import datetime

from django.db.models import Exists, F, Min, OuterRef, QuerySet, Value

from campaign import ledger, limits
from campaign.batches import insert_from
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.events import Event
from shop.models.orders import Order, OrderStatus
from shop.models.purchases import Holding, HoldingLine

ORDER_DELIVERED = EventType(
    "order.delivered",
    "{vendor} delivered {item} to {character}.",
    SeenBy.CHARACTER,
    "orders inventory",
    inbox=True,
)


def deliver_daily_orders(*, command: Command, event: Event) -> dict[str, int]:
    due = Order.open_in(command.campaign.id).filter(due_day__lte=command.campaign.day)
    count = command.log_each(ORDER_DELIVERED, due, item=F("name"), vendor=F("vendor__name"))
    if count:
        _hand_over(command, due, event)
    return {"delivered": count}


def deliver_timed_orders(*, command: Command) -> datetime | None:
    waiting = Order.open_in(command.campaign.id)
    due = waiting.filter(due_at__lte=command.now).select_related("character", "vendor")
    for order in due.order_by("due_at", "id"):
        deliver_order(command=command, order=order)
    next_due: datetime | None = waiting.aggregate(next=Min("due_at"))["next"]
    return next_due


def deliver_order(*, command: Command, order: Order) -> None:
    event = command.log(
        ORDER_DELIVERED, character=order.character, item=order.name, vendor=order.vendor.name
    )
    _hand_over(command, Order.objects.filter(pk=order.pk), event)


def _hand_over(command: Command, orders: QuerySet[Order], event: Event) -> None:
    same_goods = {"character": OuterRef("character"), "item": OuterRef("item")}
    first_of_their_kind = orders.exclude(Exists(Holding.objects.filter(**same_goods)))
    copied = {column: F(column) for column in ("campaign_id", "character_id", "item_id")}
    insert_from(Holding, first_of_their_kind, quantity=Value(0), **copied)
    # A pile at the limit stays there: it must not hold up everybody's day.
    with_room = Holding.objects.filter(
        Exists(orders.filter(**same_goods)),
        character__in=orders.values("character"),
        quantity__lt=limits.AMOUNT,
    )
    ledger.post_all(HoldingLine, event, with_room, "quantity", Value(1), cause="delivered")
    orders.update(status=OrderStatus.DELIVERED, closed_at=command.now)
