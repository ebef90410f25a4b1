"""Buying from a merchant."""
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character
from shop.models.catalogue import Item
from shop.models.purchases import Purchase
from shop.services.inventory import move_goods
from shop.services.sales import charge, pay_back, require_for_sale

PURCHASE_MADE = EventType(
    "purchase.made",
    "{character} bought {quantity:,} × {item} from {vendor} for {price_text}.",
    SeenBy.CHARACTER,
    "wallet inventory",
    inbox=True,
)
PURCHASE_UNDONE = EventType(
    "purchase.undone",
    "{character} returned {quantity:,} × {item}. {refund_text}",
    SeenBy.CHARACTER,
    "wallet inventory",
    inbox=True,
)


def buy_item(
    *,
    command: Command,
    character: Character,
    item: Item,
    quantity: int = 1,
    quoted_price: int | None = None,
) -> Purchase:
    require_for_sale(command=command, character=character, item=item, quoted_price=quoted_price)
    if item.vendor.is_artisan:
        raise Refusal("made_to_order", f"{item.vendor} makes {item} to order.")
    sale = charge(
        command=command, kind=PURCHASE_MADE, character=character, item=item, quantity=quantity
    )
    move_goods(event=sale["event"], character=character, item=item, amount=quantity, cause="bought")
    return Purchase.objects.create(quantity=quantity, **sale)


def undo_purchase(*, command: Command, event: Event, reason: str) -> Purchase:
    command.viewer.require_gm(RuleSet.TOKEN)
    purchase = Purchase.objects.get(event=event)
    if purchase.undone:
        raise Refusal("already_undone", "That purchase was already undone.")
    undone = pay_back(
        command=command,
        kind=PURCHASE_UNDONE,
        sale=purchase,
        quantity=purchase.quantity,
        reason=reason,
        make_up=False,
    )
    move_goods(
        event=undone,
        character=purchase.character,
        item=purchase.item,
        amount=-purchase.quantity,
        cause="returned",
    )
    purchase.undone = True
    purchase.save(update_fields=["undone"])
    return purchase
