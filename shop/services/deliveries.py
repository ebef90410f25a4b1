"""Handing finished orders over. They arrive whether or not the token rules are on."""
from datetime import datetime

from django.db.models import Exists, Min, OuterRef, QuerySet, Value

from campaign import ledger, limits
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
    named = due.select_related("character", "vendor").only(
        "name", "character__name", "vendor__name"
    )
    news = [_announce(command, order) for order in named.order_by("id")]
    if news:
        command.log_all(news)
        _hand_over(command, due, event)
    return {"delivered": len(news)}


def deliver_timed_orders(*, command: Command) -> datetime | None:
    waiting = Order.open_in(command.campaign.id)
    due = waiting.filter(due_at__lte=command.now).select_related("character", "vendor")
    for order in due.order_by("due_at", "id"):
        deliver_order(command=command, order=order)
    next_due: datetime | None = waiting.aggregate(next=Min("due_at"))["next"]
    return next_due


def deliver_order(*, command: Command, order: Order) -> None:
    event = _announce(command, order)
    event.save()
    _hand_over(command, Order.objects.filter(pk=order.pk), event)


def _announce(command: Command, order: Order) -> Event:
    return command.draft(
        ORDER_DELIVERED, character=order.character, item=order.name, vendor=order.vendor.name
    )


def _hand_over(command: Command, orders: QuerySet[Order], event: Event) -> None:
    same_goods = {"character": OuterRef("character"), "item": OuterRef("item")}
    first_of_their_kind = orders.exclude(Exists(Holding.objects.filter(**same_goods)))
    Holding.objects.bulk_create(
        Holding(campaign_id=command.campaign.id, character_id=character, item_id=item)
        for character, item in first_of_their_kind.values_list("character", "item")
    )
    # A pile at the limit stays there: it must not hold up everybody's day.
    with_room = Holding.objects.filter(
        Exists(orders.filter(**same_goods)),
        character__in=orders.values("character"),
        quantity__lt=limits.AMOUNT,
    )
    ledger.post_all(HoldingLine, event, with_room, "quantity", Value(1), cause="delivered")
    orders.update(status=OrderStatus.DELIVERED, closed_at=command.now)
