"""The guarantees about orders and purchases."""
from collections.abc import Iterator

from django.db.models import Count, F, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce

from campaign.models.campaigns import Campaign
from characters.models.characters import Status
from shop.models.orders import Order
from shop.models.purchases import Purchase
from shop.models.wallets import WalletLine


def breaches(campaign: Campaign) -> Iterator[str]:
    yield from _open_order_breaches(campaign)
    yield from _payment_breaches(campaign)


def _open_order_breaches(campaign: Campaign) -> Iterator[str]:
    waiting = Order.open_in(campaign.id)
    counts = waiting.values_list("character", "character__name").annotate(count=Count("id"))
    for _, name, count in counts.filter(count__gt=1):
        yield f"{name} has {count} open orders."
    for order in waiting.exclude(character__status=Status.ACTIVE):
        yield f"{order.character} isn't in play, but has an open order of {order.name}."
    wake = campaign.work_due_at
    unscheduled = Q(due_at__lt=wake) if wake else Q(due_at__isnull=False)
    for order in waiting.filter(Q(due_day__lte=campaign.day) | unscheduled):
        yield f"{order.character}'s order of {order.name} isn't set to arrive when it is due."


def _payment_breaches(campaign: Campaign) -> Iterator[str]:
    lines = WalletLine.objects.filter(event=OuterRef("event")).values("event")
    posted = Coalesce(Subquery(lines.annotate(total=Sum("amount")).values("total")), 0)
    for model in (Purchase, Order):
        sales = model.objects.filter(campaign=campaign).annotate(taken=-posted)
        for sale in sales.exclude(taken=F("from_today") + F("from_savings")):
            yield (
                f"{sale.character} should have paid {sale.paid} for {sale.name}, "
                f"but the wallet's lines took {sale.taken}."
            )
