"""Changes to a limited stock."""
from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.refusals import Refusal
from shop.models.catalogue import Item, StockLine

# Apart from the sale, which is private: every shopper's shelves must follow the stock.
STOCK_CHANGED = EventType(
    "stock.changed",
    "{vendor} now has {stock:,} × {item} in stock.",
    SeenBy.GMS,
    "shop",
    wakes_everybody=True,
)


def move_stock(*, command: Command, item: Item, amount: int, cause: str) -> None:
    if item.limited and amount:
        event = command.log(
            STOCK_CHANGED, vendor=item.vendor.name, item=item.name, stock=item.stock + amount
        )
        ledger.post(StockLine, event, item, "stock", amount, cause=cause)


def require_stock(item: Item, quantity: int) -> None:
    if item.limited and item.stock < quantity:
        left = f"only {item.stock:,}" if item.stock else "no"
        raise Refusal("out_of_stock", f"{item.vendor} has {left} {item} left.", field="quantity")
