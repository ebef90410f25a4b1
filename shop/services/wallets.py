"""Paying from a wallet, paying back into it, and choosing whether it saves."""
from collections.abc import Mapping
from typing import Any

from campaign import ledger
from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character, Status
from characters.services.control import require_active, require_control
from shop.models.wallets import Saving, Wallet, WalletLine
from shop.rules.payments import Payment, split_payment
from shop.services.coins import in_coins


def _saving_sentence(data: Data) -> str:
    plans = {"never": "won't save", "tonight": "will save tonight", "always": "will always save"}
    return f"{data['character']} {plans[data['saving']]}."


SAVING_CHOSEN = EventType("saving.chosen", _saving_sentence, SeenBy.CHARACTER, "wallet", inbox=True)


def open_wallet(*, command: Command, character: Character, choices: Mapping[str, Any]) -> None:
    wallet, _ = Wallet.objects.get_or_create(campaign=command.campaign, character=character)
    character.wallet = wallet
    if saving := choices.get("saving"):
        _set_saving(wallet, Saving(saving))


def choose_saving(*, command: Command, character: Character, saving: str) -> Wallet:
    """A character that waits for approval may choose already."""
    command.viewer.require_rules(RuleSet.TOKEN)
    require_control(command.viewer, character)
    if character.status == Status.RETIRED:
        require_active(character)
    wallet: Wallet = character.wallet
    if saving != wallet.saving:
        _set_saving(wallet, Saving(saving))
        command.log(SAVING_CHOSEN, character=character, saving=saving)
    return wallet


def pay(*, command: Command, wallet: Wallet, price: int, event: Event) -> Payment:
    if price > wallet.total:
        costs, held = (in_coins(command.campaign, amount) for amount in (price, wallet.total))
        raise Refusal("not_enough_money", f"That costs {costs}, and {wallet} has {held}.")
    payment = split_payment(price, today=wallet.today)
    ledger.post(WalletLine, event, wallet, "today", -payment.from_today, cause="spent")
    ledger.post(WalletLine, event, wallet, "savings", -payment.from_savings, cause="spent")
    return payment


def refund(*, command: Command, wallet: Wallet, payment: Payment, event: Event) -> None:
    """Put both parts back where they came from. The caller leaves out an earlier day's income."""
    ledger.post(WalletLine, event, wallet, "today", payment.from_today, cause="refunded")
    ledger.post(WalletLine, event, wallet, "savings", payment.from_savings, cause="refunded")


def _set_saving(wallet: Wallet, saving: Saving) -> None:
    wallet.saves_tonight = saving == Saving.TONIGHT
    if not wallet.saves_tonight:
        wallet.saves_always = saving == Saving.ALWAYS
    wallet.save(update_fields=["saves_always", "saves_tonight"])
