"""Buying from a merchant."""
from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.refusals import Refusal
from characters.models.characters import Character
from characters.services.control import require_in_play
from shop.models.catalogue import Item, StockLine, VendorKind
from shop.models.purchases import Holding, HoldingLine, Purchase
from shop.services.coins import in_coins
from shop.services.wallets import pay

PURCHASE_MADE = EventType(
    "purchase.made",
    "{character} bought {quantity} × {item} from {vendor} for {price_text}.",
    SeenBy.CHARACTER,
    "wallet inventory",
    inbox=True,
)


def buy_item(*, command: Command, character: Character, item: Item, quantity: int = 1) -> Purchase:
    command.viewer.require_rules(RuleSet.TOKEN)
    require_in_play(command.viewer, character)
    vendor = item.vendor
    if vendor.kind != VendorKind.MERCHANT:
        raise Refusal("made_to_order", f"{vendor} makes {item} to order.")
    if vendor.closed or vendor.archived or item.archived:
        raise Refusal("not_for_sale", f"{vendor} isn't selling {item} at present.")
    if item.limited and item.stock < quantity:
        raise Refusal("out_of_stock", f"{vendor} has only {item.stock} left.", field="quantity")

    price = item.price * quantity
    event = command.log(
        PURCHASE_MADE,
        character=character,
        item=item.name,
        vendor=vendor.name,
        quantity=quantity,
        price=price,
        price_text=in_coins(command.campaign, price),
    )
    payment = pay(command=command, wallet=character.wallet, price=price, event=event)
    if item.limited:
        ledger.post(StockLine, event, item, "stock", -quantity, cause="sold")
    holding, _ = Holding.objects.get_or_create(
        campaign=command.campaign, character=character, item=item
    )
    ledger.post(HoldingLine, event, holding, "quantity", quantity, cause="bought")
    return Purchase.objects.create(
        campaign=command.campaign,
        character=character,
        event=event,
        item=item,
        name=item.name,
        day=command.campaign.day,
        quantity=quantity,
        **payment._asdict(),
    )
