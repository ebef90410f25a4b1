"""A GM changes a character's tokens, Inspiration, Fatigue, Speed or maximum AP."""
from typing import NamedTuple

from campaign import ledger, limits
from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Invalid, Refusal
from campaign.wording import counted
from characters.models.characters import Character, CharacterLine
from characters.services.control import require_active
from characters.services.fatigue import gain_fatigue, void_fatigue
from characters.services.inspiration import change_inspiration
from characters.services.stats import stats_of
from characters.services.tokens import reverse_tokens, spend_tokens


class Resource(NamedTuple):
    label: str
    rules: RuleSet
    topics: str
    # The column that keeps a GM's standing change, for what isn't a balance.
    modifier: str = ""


RESOURCES = {
    "tokens": Resource("Tokens", RuleSet.TOKEN, "tokens"),
    "inspiration": Resource("Inspiration", RuleSet.DICE, "condition rolls"),
    "fatigue": Resource("Fatigue", RuleSet.DICE, "condition"),
    "speed": Resource("Speed", RuleSet.DICE, "condition", "speed_adjustment"),
    "max_ap": Resource("Maximum AP", RuleSet.DICE, "condition", "max_ap_adjustment"),
}


def _quantity(resource: str, amount: int) -> str:
    if resource == "tokens":
        return counted(abs(amount), "token")
    return f"{abs(amount):,} {RESOURCES[resource].label}"


def _change(data: Data) -> str:
    verb = "was given" if data["amount"] > 0 else "lost"
    return f"{data['character']} {verb} {_quantity(data['resource'], data['amount'])}."


ADJUSTED = {
    name: EventType(f"{name}.adjusted", _change, SeenBy.CHARACTER, resource.topics, inbox=True)
    for name, resource in RESOURCES.items()
}
ADJUSTMENT_UNDONE = EventType(
    "adjustment.undone",
    "A change to {character}'s {label} was undone. {effect}.",
    SeenBy.CHARACTER,
    "tokens condition rolls",
    inbox=True,
)


def adjust_character(
    *, command: Command, character: Character, resource: str, amount: int, reason: str
) -> Event:
    """Granted tokens are earned ones; a negative amount takes the daily token first."""
    command.viewer.require_gm(RESOURCES[resource].rules)
    require_active(character)
    if not 0 < abs(amount) <= limits.SMALL_NUMBER:
        raise Invalid({"amount": [f"Give or take from 1 to {limits.SMALL_NUMBER:,}."]})
    if amount < 0 and (held := _held(command, character, resource)) < -amount:
        message = f"{character} has {_quantity(resource, held)}."
        raise Refusal(f"not_enough_{resource}", message, field="amount")
    event = command.log(
        ADJUSTED[resource], character=character, resource=resource, amount=amount, reason=reason
    )
    if resource == "fatigue" and amount > 0:
        gain_fatigue(command=command, character=character, event=event, amount=amount, told=True)
    else:
        _apply(command, character, event, resource, amount, "granted" if amount > 0 else "taken")
    return event


def adjust_characters(
    *, command: Command, characters: list[Character], resource: str, amount: int, reason: str
) -> list[Event]:
    """Of several characters, one who holds less than is taken loses what they have."""
    shares = {character: amount for character in characters}
    if len(characters) > 1 and amount < 0:
        held = {each: _held(command, each, resource) for each in characters}
        # When nobody holds any, the first character's refusal says so.
        shares = {each: max(amount, -held[each]) for each in characters if held[each]} or shares
    return [
        adjust_character(
            command=command, character=character, resource=resource, amount=share, reason=reason
        )
        for character, share in shares.items()
    ]


def undo_adjustment(*, command: Command, event: Event, reason: str) -> Event:
    """For every `….adjusted` event here, and for `inspiration.granted`."""
    character, resource, amount = event.character, event.data["resource"], event.data["amount"]
    assert character is not None
    command.viewer.require_gm(RESOURCES[resource].rules)
    details = {"label": RESOURCES[resource].label, "reason": reason}
    if resource == "tokens":
        return reverse_tokens(command=command, event=event, kind=ADJUSTMENT_UNDONE, **details)
    effect = f"{_quantity(resource, amount)} {'is withdrawn' if amount > 0 else 'comes back'}"
    undone = command.log(ADJUSTMENT_UNDONE, character=character, effect=effect, **details)
    if resource == "fatigue" and amount > 0:
        void_fatigue(command=command, event=event)
    else:
        _apply(command, character, undone, resource, -amount, "undone")
    return undone


def _held(command: Command, character: Character, resource: str) -> int:
    is_stat = RESOURCES[resource].modifier
    holder = stats_of(command.campaign, [character])[character.id] if is_stat else character
    return int(getattr(holder, resource))


def _apply(
    command: Command, character: Character, event: Event, resource: str, amount: int, cause: str
) -> None:
    if column := RESOURCES[resource].modifier:
        setattr(character, column, getattr(character, column) + amount)
        if abs(getattr(character, column)) > limits.SMALL_NUMBER:
            message = f"Changes to it may add up to {limits.SMALL_NUMBER:,} at most."
            raise Refusal("over_limit", message, field="amount")
        character.save(update_fields=[column])
    elif resource == "inspiration":
        change_inspiration(
            command=command, character=character, event=event, amount=amount, cause=cause
        )
    elif resource == "tokens" and amount < 0:
        spend_tokens(character=character, count=-amount, event=event, cause=cause)
    else:
        balance = "earned_tokens" if resource == "tokens" else resource
        ledger.post(CharacterLine, event, character, balance, amount, cause=cause)
