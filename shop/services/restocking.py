"""The daily restock."""
from django.db.models import F

from campaign import ledger
from campaign.command import Command
from campaign.models.events import Event
from shop.models.catalogue import Item, StockLine


def restock_items(*, command: Command, event: Event) -> dict[str, int]:
    if command.campaign.token_rules:
        low = Item.objects.filter(
            campaign=command.campaign, archived=False, limited=True, stock__lt=F("restock")
        )
        shortfall = F("restock") - F("stock")
        ledger.post_all(StockLine, event, low, "stock", shortfall, cause="restocked")
    return {}
