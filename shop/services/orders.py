"""Placing an order with an artisan, and what can be done to it before it arrives."""
from datetime import timedelta

from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.wording import counted
from characters.models.characters import Character
from characters.services.control import require_control
from shop.models.catalogue import Item
from shop.models.orders import Order, OrderChange, OrderStatus
from shop.services.deliveries import deliver_order
from shop.services.sales import charge, pay_back, require_for_sale

ORDER_PLACED = EventType(
    "order.placed",
    "{character} ordered {item} from {vendor} for {price_text}. It takes {craft_time}.",
    SeenBy.CHARACTER,
    "wallet orders",
    inbox=True,
)
ORDER_CANCELLED = EventType(
    "order.cancelled",
    "{character}'s order of {item} was cancelled. {refund_text}",
    SeenBy.CHARACTER,
    "wallet orders inventory",
    inbox=True,
)
ORDER_FINISHED = EventType(
    "order.finished", "{character}'s order of {item} was finished early.", SeenBy.CHARACTER, ""
)
ORDER_DELAYED = EventType(
    "order.delayed",
    "{character}'s order of {item} was delayed by {by_text}.",
    SeenBy.CHARACTER,
    "orders",
    inbox=True,
)


def place_order(
    *, command: Command, character: Character, item: Item, quoted_price: int | None = None
) -> Order:
    require_for_sale(command=command, character=character, item=item, quoted_price=quoted_price)
    if not item.craft_time:
        raise Refusal("sold_ready_made", f"{item.vendor} sells {item} at once, not to order.")
    require_free_slot(character)
    sale = charge(
        command=command,
        kind=ORDER_PLACED,
        character=character,
        item=item,
        quantity=1,
        craft_time=item.craft_time,
    )
    order = Order(vendor=item.vendor, placed_at=command.now, **sale)
    if item.craft_days:
        order.due_day = command.campaign.day + item.craft_days
    elif item.craft_hours:
        order.due_at = command.now + timedelta(hours=item.craft_hours)
        command.wake_at(order.due_at)
    order.save()
    return order


def cancel_order(
    *,
    command: Command,
    order: Order,
    make_up: bool = False,
    reason: str = "",
    quoted_on: int | None = None,
) -> Order:
    """`make_up` has a GM put what would be lost into savings.

    `quoted_on` is the day on which the refund was stated, so that nobody gets less than they saw.
    """
    command.viewer.require_rules(RuleSet.TOKEN)
    require_control(command.viewer, order.character)
    if make_up:
        command.viewer.require_gm()
    require_open(order)
    if quoted_on and order.refund_on(quoted_on) != order.refund_on(command.campaign.day):
        raise Refusal(
            "refund_changed", "The day has ended, so less would come back. Look at it again first."
        )
    call_off(command=command, order=order, make_up=make_up, reason=reason)
    return order


def cancel_open_order(*, command: Command, character: Character, event: Event) -> None:
    """When a character retires."""
    if order := Order.open_for(character):
        # The steps that follow read the wallet through this copy of the character.
        order.character = character
        call_off(command=command, order=order, make_up=False, reason="")


def finish_order(*, command: Command, order: Order, reason: str = "") -> Order:
    command.viewer.require_gm(RuleSet.TOKEN)
    require_open(order)
    event = command.log(ORDER_FINISHED, character=order.character, item=order.name, reason=reason)
    OrderChange.objects.create(order=order, event=event)
    deliver_order(command=command, order=order)
    order.refresh_from_db(fields=["status", "closed_at"])
    return order


def delay_order(*, command: Command, order: Order, by: int, reason: str = "") -> Order:
    """By so many days or hours, whichever the order is counted in."""
    command.viewer.require_gm(RuleSet.TOKEN)
    require_open(order)
    order.postpone(by)
    order.save(update_fields=["due_day", "due_at"])
    event = command.log(
        ORDER_DELAYED,
        character=order.character,
        item=order.name,
        by=by,
        by_text=counted(by, order.unit),
        reason=reason,
    )
    OrderChange.objects.create(order=order, event=event)
    return order


def call_off(*, command: Command, order: Order, make_up: bool, reason: str) -> Event:
    event = pay_back(
        command=command,
        kind=ORDER_CANCELLED,
        sale=order,
        quantity=1,
        reason=reason,
        make_up=make_up,
    )
    OrderChange.objects.create(order=order, event=event)
    order.status, order.closed_at = OrderStatus.CANCELLED, command.now
    order.save(update_fields=["status", "closed_at"])
    return event


def require_free_slot(character: Character) -> None:
    if waiting := Order.open_for(character):
        raise Refusal(
            "order_open",
            f"{character} is still waiting for {waiting.name} from {waiting.vendor}, "
            "and can have only one order at a time.",
        )


def require_open(order: Order) -> None:
    if not order.is_open:
        raise Refusal("order_closed", f"The order of {order.name} was already {order.status}.")
