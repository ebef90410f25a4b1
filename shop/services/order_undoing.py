"""Undoing an order, or a finish, delay or cancellation of one."""
from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.services.control import require_active
from shop.models.orders import Order, OrderChange, OrderStatus
from shop.models.wallets import WalletLine
from shop.services.coins import in_coins
from shop.services.inventory import move_goods
from shop.services.orders import call_off, cancel_order, require_free_slot, require_open
from shop.services.stock import move_stock, require_stock

ORDER_RESTORED = EventType(
    "order.restored",
    "{character}'s order of {item} is being crafted as before. {effect}",
    SeenBy.CHARACTER,
    "wallet orders inventory",
    inbox=True,
)


def undo_order(*, command: Command, event: Event, reason: str) -> Order:
    """Cancel the order, and take the item back if it has arrived."""
    command.viewer.require_gm(RuleSet.TOKEN)
    order = Order.objects.get(event=event)
    if order.status != OrderStatus.DELIVERED:
        return cancel_order(command=command, order=order, reason=reason)
    _take_back(order, call_off(command=command, order=order, make_up=False, reason=reason))
    return order


def undo_finish(*, command: Command, event: Event, reason: str) -> Order:
    order = _changed_by(command, event)
    if order.status != OrderStatus.DELIVERED:
        raise Refusal("order_changed", f"The order of {order.name} has changed since.")
    _reopen(order)
    _take_back(order, _restore(command, order, "The item leaves the inventory.", reason))
    return order


def undo_delay(*, command: Command, event: Event, reason: str) -> Order:
    order = _changed_by(command, event)
    require_open(order)
    order.postpone(-event.data["by"])
    _restore(command, order, f"It arrives {event.data['by_text']} sooner.", reason)
    return order


def undo_cancellation(*, command: Command, event: Event, reason: str) -> Order:
    order = _changed_by(command, event)
    if event.data["to_today"] and event.day != command.campaign.day:
        raise Refusal(
            "day_ended", f"The refund went to day {event.day}'s income, which is gone. Order anew."
        )
    _reopen(order)
    returned = in_coins(command.campaign, event.data["to_today"] + event.data["to_savings"])
    restored = _restore(command, order, f"The refund of {returned} is paid back.", reason)
    wallet = order.character.wallet
    for line in WalletLine.objects.filter(event=event).order_by("id"):
        cause = "spent" if line.cause == "refunded" else line.cause
        ledger.post(WalletLine, restored, wallet, line.resource, -line.amount, cause=cause)
    if order.from_stock:
        require_stock(order.item, 1)
        move_stock(command=command, item=order.item, amount=-1, cause="sold")
    return order


def _changed_by(command: Command, event: Event) -> Order:
    command.viewer.require_gm(RuleSet.TOKEN)
    return OrderChange.objects.get(event=event).order


def _reopen(order: Order) -> None:
    require_active(order.character)
    require_free_slot(order.character)
    order.status, order.closed_at = OrderStatus.CRAFTING, None


def _restore(command: Command, order: Order, effect: str, reason: str) -> Event:
    if order.progress(command.campaign.day, command.now) >= 1:
        raise Refusal("already_due", f"{order.name} would have arrived by now.")
    order.save()
    if order.due_at:
        command.wake_at(order.due_at)
    return command.log(
        ORDER_RESTORED, character=order.character, item=order.name, effect=effect, reason=reason
    )


def _take_back(order: Order, event: Event) -> None:
    move_goods(event=event, character=order.character, item=order.item, amount=-1, cause="returned")
