from django.db.models import QuerySet
from django.utils import timezone

from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from shop.models.orders import SOONEST_FIRST, Order
from shop.models.purchases import Holding

MOST_HOLDINGS = 10
MOST_ORDERS = 6


@panel("shop/panels/belongings.html", topics="orders inventory character", rules=RuleSet.TOKEN)
def belongings(viewer: Viewer, character: Character) -> Context:
    holdings = _first_holdings(character)
    return {
        "order": Order.open_for(character) if character.is_active else None,
        "holdings": holdings[:MOST_HOLDINGS],
        "has_more": len(holdings) > MOST_HOLDINGS,
        "now": timezone.now(),
    }


@panel("shop/panels/order_queues.html", topics="orders", rules=RuleSet.TOKEN)
def order_queues(viewer: Viewer, party: Party | None) -> Context:
    orders = _soonest_orders(viewer.campaign.id, party)
    return {"orders": orders[:MOST_ORDERS], "has_more": len(orders) > MOST_ORDERS}


@prepared
def _first_holdings(character: Character) -> QuerySet[Holding]:
    return Holding.carried_by(character).order_by("item__name", "id")[: MOST_HOLDINGS + 1]


@prepared
def _soonest_orders(campaign_id: int, party: Party | None) -> QuerySet[Order]:
    waiting = Order.open_in(campaign_id).select_related("character", "vendor")
    if party:
        waiting = waiting.filter(character__parties=party)
    return waiting.order_by(*SOONEST_FIRST)[: MOST_ORDERS + 1]
