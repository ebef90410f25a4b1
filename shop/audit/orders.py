"""The guarantees about orders and purchases."""
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Count, F, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.characters import Status
from shop.models.orders import Order
from shop.models.purchases import Purchase
from shop.models.wallets import WalletLine


def breaches(campaign: Campaign) -> Iterator[str]:
    for _, name, count in _extra_orders(campaign.id):
        yield f"{name} has {count} open orders."
    for order in _orders_out_of_play(campaign.id):
        yield f"{order.character} isn't in play, but has an open order of {order.name}."
    for order in _forgotten_orders(campaign.id, campaign.day, campaign.work_due_at):
        yield f"{order.character}'s order of {order.name} isn't set to arrive when it is due."
    for sale in [*_mispaid(campaign.id, Purchase), *_mispaid(campaign.id, Order)]:
        yield (
            f"{sale.character} should have paid {sale.paid} for {sale.name}, "
            f"but the wallet's lines took {sale.taken}."
        )


@prepared
def _extra_orders(campaign_id: int) -> Collection[Any]:
    waiting = Order.open_in(campaign_id).values_list("character", "character__name")
    return waiting.annotate(count=Count("id")).filter(count__gt=1)


@prepared
def _orders_out_of_play(campaign_id: int) -> Collection[Any]:
    return Order.open_in(campaign_id).exclude(character__status=Status.ACTIVE)


@prepared
def _forgotten_orders(campaign_id: int, day: int, wake: datetime | None) -> Collection[Any]:
    unscheduled = Q(due_at__lt=wake) if wake else Q(due_at__isnull=False)
    return Order.open_in(campaign_id).filter(Q(due_day__lte=day) | unscheduled)


@prepared
def _mispaid(campaign_id: int, model: type[Purchase | Order]) -> Collection[Any]:
    lines = WalletLine.objects.filter(event=OuterRef("event")).values("event")
    posted = Coalesce(Subquery(lines.annotate(total=Sum("amount")).values("total")), 0)
    sales = model.objects.filter(campaign=campaign_id).annotate(taken=-posted)
    return sales.exclude(taken=F("from_today") + F("from_savings"))
