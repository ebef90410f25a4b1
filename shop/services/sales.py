"""What a purchase and an order share: taking the money, and giving it back."""
from typing import Any

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType
from campaign.models.campaigns import Campaign, RuleSet
from campaign.models.events import Event
from campaign.refusals import NotFound, Refusal
from characters.models.characters import Character
from characters.services.control import require_in_play
from shop.models.catalogue import Item
from shop.models.purchases import Sale
from shop.models.wallets import WalletLine
from shop.rules.payments import Payment, Refund
from shop.services.coins import in_coins
from shop.services.stock import move_stock, require_stock
from shop.services.wallets import pay, refund


def require_for_sale(
    *, command: Command, character: Character, item: Item, quoted_price: int | None
) -> None:
    command.viewer.require_rules(RuleSet.TOKEN)
    require_in_play(command.viewer, character)
    if item.hidden and not command.viewer.is_gm:
        raise NotFound
    vendor = item.vendor
    if vendor.archived or item.archived:
        raise Refusal("not_for_sale", f"{vendor} no longer offers {item}.")
    if vendor.closed:
        raise Refusal("vendor_closed", f"{vendor} is closed for now.")
    if quoted_price not in (None, item.price):
        price = in_coins(command.campaign, item.price)
        raise Refusal("price_changed", f"{item} now costs {price}. Open it again to pay that.")


def charge(
    *,
    command: Command,
    kind: EventType,
    character: Character,
    item: Item,
    quantity: int,
    **details: Any,
) -> dict[str, Any]:
    """Log a sale, and take the money and the stock. Returns the fields of its `Sale`."""
    require_stock(item, quantity)
    price = item.price * quantity
    event = command.log(
        kind,
        character=character,
        item=item.name,
        vendor=item.vendor.name,
        quantity=quantity,
        price=price,
        price_text=in_coins(command.campaign, price),
        **details,
    )
    payment = pay(command=command, wallet=character.wallet, price=price, event=event)
    move_stock(command=command, item=item, amount=-quantity, cause="sold")
    return {
        "campaign": command.campaign,
        "character": character,
        "event": event,
        "item": item,
        "name": item.name,
        "day": command.campaign.day,
        "from_stock": item.limited,
        **payment._asdict(),
    }


def pay_back(
    *, command: Command, kind: EventType, sale: Sale, quantity: int, reason: str, make_up: bool
) -> Event:
    """Log a sale's reversal, and return the money and the stock."""
    due, wallet = sale.refund_on(command.campaign.day), sale.character.wallet
    made_up = due.lost if make_up else 0
    outcome = Refund(due.to_today, due.to_savings + made_up, due.lost - made_up)
    event = command.log(
        kind,
        character=sale.character,
        item=sale.name,
        quantity=quantity,
        refund_text=describe_refund(command.campaign, outcome),
        reason=reason,
        **outcome._asdict(),
    )
    payment = Payment(due.to_today, due.to_savings)
    refund(command=command, wallet=wallet, payment=payment, event=event)
    ledger.post(WalletLine, event, wallet, "savings", made_up, cause="granted")
    if sale.from_stock:
        move_stock(command=command, item=sale.item, amount=quantity, cause="returned")
    return event


def describe_refund(campaign: Campaign, outcome: Refund) -> str:
    places = [(outcome.to_today, "today's income"), (outcome.to_savings, "savings")]
    parts = [f"{in_coins(campaign, amount)} to {place}" for amount, place in places if amount]
    text = f"Refund: {' and '.join(parts) or 'nothing'}."
    if outcome.lost:
        text += f" The {in_coins(campaign, outcome.lost)} paid from expired income is lost."
    return text
