"""Ready-made sets of coins, each from the largest down."""
from typing import NamedTuple

from shop.rules.amounts import Denomination


class CoinPreset(NamedTuple):
    label: str
    coins: tuple[Denomination, ...]


COIN_PRESETS = {
    "gold": CoinPreset(
        "Gold, silver and copper",
        (
            Denomination("gold", "g", 100),
            Denomination("silver", "s", 10),
            Denomination("copper", "c", 1),
        ),
    ),
    "single": CoinPreset("A single coin", (Denomination("coin", "c", 1),)),
    "pounds": CoinPreset(
        "Pounds, shillings, pence and halfpence",
        (
            Denomination("pound", "£", 480),
            Denomination("shilling", "s", 24),
            Denomination("penny", "d", 2),
            Denomination("halfpenny", "h", 1),
        ),
    ),
}
