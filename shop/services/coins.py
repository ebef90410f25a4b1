"""A campaign's coins. Amounts are stored in the smallest, so changing coins moves no money."""
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from campaign.refusals import Invalid, Refusal
from campaign.services.definitions import save_definition
from shop.models.money import Coin
from shop.rules.amounts import Denomination, format_amount, is_usable_symbol
from shop.rules.coin_presets import COIN_PRESETS

MOST_COINS = 12


@per_edition
def coins_of(campaign: Campaign) -> list[Denomination]:
    """The coins in use, from the largest down."""
    coins = Coin.objects.filter(campaign=campaign, archived=False).order_by("-value")
    return [Denomination(coin.name, coin.symbol, coin.value) for coin in coins]


def in_coins(campaign: Campaign, amount: int) -> str:
    return format_amount(amount, coins_of(campaign))


def save_coin(*, command: Command, entry: Coin, edits: Mapping[str, Any]) -> Coin:
    """`save_definition`, keeping every amount readable in one way only."""
    coin = save_definition(command=command, entry=entry, edits=edits)
    if coin.archived:
        return coin
    if not is_usable_symbol(coin.symbol):
        raise Invalid({"symbol": ["Use letters or a sign such as £, with no digits or spaces."]})
    others = Coin.objects.filter(campaign=command.campaign, archived=False).exclude(pk=coin.pk)
    for other in others:
        if other.symbol.casefold() == coin.symbol.casefold():
            message = f"“{other.symbol}” already stands for {other}."
            raise Refusal("symbol_taken", message, field="symbol")
        if other.value == coin.value:
            raise Refusal("value_taken", f"That is already the value of {other}.", field="value")
    if len(others) >= MOST_COINS:
        raise Refusal("too_many_coins", f"A campaign has at most {MOST_COINS} coins.")
    return coin


def use_coin_preset(*, command: Command, preset: str) -> list[Coin]:
    """Archive the present coins and add the preset's."""
    for coin in Coin.objects.filter(campaign=command.campaign, archived=False):
        save_coin(command=command, entry=coin, edits={"archived": True})
    coins = []
    for denomination in COIN_PRESETS[preset].coins:
        fields = denomination._asdict()
        earlier = Coin.objects.filter(campaign=command.campaign, **fields).first()
        entry = earlier or Coin(**fields)
        coins.append(save_coin(command=command, entry=entry, edits={"archived": False}))
    return coins
