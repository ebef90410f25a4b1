"""A GM gives money to a character's savings, or takes it from them."""
from django.db.models import prefetch_related_objects

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Invalid, Refusal
from characters.models.characters import Character
from characters.services.control import require_active
from shop.models.wallets import Wallet, WalletLine
from shop.services.coins import in_coins

MONEY_GIVEN, MONEY_TAKEN = (
    EventType(name, sentence, SeenBy.CHARACTER, "wallet", inbox=True)
    for name, sentence in [
        ("money.given", "{amount_text} went into {character}'s savings."),
        ("money.taken", "{amount_text} was taken from {character}'s savings."),
    ]
)


def adjust_savings(*, command: Command, character: Character, amount: int, reason: str) -> Wallet:
    """A negative amount takes money."""
    command.viewer.require_gm()
    require_active(character)
    if amount == 0:
        raise Invalid({"amount": ["Enter an amount other than 0."]})
    return _move_savings(command, character, amount, reason)


def adjust_many_savings(
    *, command: Command, characters: list[Character], amount: int, reason: str
) -> list[Wallet]:
    """Each gets the whole amount; if one can't, nobody does."""
    prefetch_related_objects(characters, "wallet")
    return [
        adjust_savings(command=command, character=character, amount=amount, reason=reason)
        for character in characters
    ]


def undo_savings_adjustment(*, command: Command, event: Event, reason: str) -> Wallet:
    command.viewer.require_gm()
    assert event.character is not None
    return _move_savings(command, event.character, -event.data["amount"], reason)


def _move_savings(command: Command, character: Character, amount: int, reason: str) -> Wallet:
    command.viewer.require_rules(RuleSet.TOKEN)
    wallet: Wallet = character.wallet
    if wallet.savings + amount < 0:
        held = in_coins(command.campaign, wallet.savings)
        raise Refusal(
            "not_enough_savings",
            f"That is more than {character}'s savings of {held}.",
            field="amount",
        )
    event = command.log(
        MONEY_GIVEN if amount > 0 else MONEY_TAKEN,
        character=character,
        amount=amount,
        amount_text=in_coins(command.campaign, abs(amount)),
        reason=reason,
    )
    cause = "granted" if amount > 0 else "taken"
    ledger.post(WalletLine, event, wallet, "savings", amount, cause=cause)
    return wallet
