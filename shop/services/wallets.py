"""Paying from a wallet."""
from collections.abc import Mapping
from typing import Any

from campaign import ledger
from campaign.command import Command
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character
from shop.models.wallets import Wallet, WalletLine
from shop.rules.payments import Payment, split_payment
from shop.services.coins import in_coins


def open_wallet(*, command: Command, character: Character, choices: Mapping[str, Any]) -> None:
    Wallet.objects.get_or_create(campaign=command.campaign, character=character)


def pay(*, command: Command, wallet: Wallet, price: int, event: Event) -> Payment:
    if price > wallet.total:
        costs, held = (in_coins(command.campaign, amount) for amount in (price, wallet.total))
        raise Refusal("not_enough_money", f"That costs {costs}, and {wallet} has {held}.")
    payment = split_payment(price, today=wallet.today)
    ledger.post(WalletLine, event, wallet, "today", -payment.from_today, cause="spent")
    ledger.post(WalletLine, event, wallet, "savings", -payment.from_savings, cause="spent")
    return payment
