"""What characters carry: using it, discarding it, and a GM's giving and taking."""
from collections.abc import Iterable

from campaign import ledger, limits
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character
from characters.services.control import require_in_play
from shop.models.catalogue import Item
from shop.models.purchases import Holding, HoldingLine

ITEM_USED, ITEM_DISCARDED, ITEM_GIVEN, ITEM_TAKEN = (
    EventType(f"item.{verb}", sentence, SeenBy.CHARACTER, "inventory", inbox=True)
    for verb, sentence in [
        ("used", "{character} used {quantity:,} × {item}."),
        ("discarded", "{character} discarded {quantity:,} × {item}."),
        ("given", "{character} received {quantity:,} × {item}."),
        ("taken", "{character} gave up {quantity:,} × {item}."),
    ]
)


def use_item(*, command: Command, character: Character, item: Item, quantity: int = 1) -> Holding:
    require_in_play(command.viewer, character)
    return _record(command, ITEM_USED, character, item, -quantity)


def discard_item(
    *, command: Command, character: Character, item: Item, quantity: int = 1
) -> Holding:
    require_in_play(command.viewer, character)
    return _record(command, ITEM_DISCARDED, character, item, -quantity)


def give_item(
    *, command: Command, characters: Iterable[Character], item: Item, quantity: int, reason: str
) -> list[Holding]:
    """Free of charge, and not out of the vendor's stock."""
    command.viewer.require_gm()
    return [_record(command, ITEM_GIVEN, each, item, quantity, reason) for each in characters]


def take_item(
    *, command: Command, characters: Iterable[Character], item: Item, quantity: int, reason: str
) -> list[Holding]:
    command.viewer.require_gm()
    return [_record(command, ITEM_TAKEN, each, item, -quantity, reason) for each in characters]


def undo_item_change(*, command: Command, event: Event, reason: str) -> list[Holding]:
    """Undo a use, a discard, a gift or a taking."""
    line = HoldingLine.objects.get(event=event)
    reverse = take_item if line.amount > 0 else give_item
    return reverse(
        command=command,
        characters=[line.holder.character],
        item=line.holder.item,
        quantity=abs(line.amount),
        reason=reason,
    )


def move_goods(
    *, event: Event, character: Character, item: Item, amount: int, cause: str
) -> Holding:
    holding, _ = Holding.objects.get_or_create(
        campaign_id=character.campaign_id, character=character, item=item
    )
    holding.character, holding.item = character, item
    if holding.quantity + amount < 0:
        held = f"only {holding.quantity:,} ×" if holding.quantity else "no"
        raise Refusal("not_enough_items", f"{character} has {held} {item}.")
    if holding.quantity + amount > limits.AMOUNT:
        raise Refusal("over_limit", f"{character} can't carry more than {limits.AMOUNT:,} {item}.")
    ledger.post(HoldingLine, event, holding, "quantity", amount, cause=cause)
    return holding


def _record(
    command: Command,
    kind: EventType,
    character: Character,
    item: Item,
    amount: int,
    reason: str = "",
) -> Holding:
    command.viewer.require_rules(RuleSet.TOKEN)
    event = command.log(
        kind, character=character, item=item.name, quantity=abs(amount), reason=reason
    )
    cause = kind.name.removeprefix("item.")
    return move_goods(event=event, character=character, item=item, amount=amount, cause=cause)
