"""Amounts of money, as people read and type them."""
from collections.abc import Sequence
from typing import NamedTuple


class Denomination(NamedTuple):
    name: str
    symbol: str
    value: int


def format_amount(amount: int, coins: Sequence[Denomination]) -> str:
    """ "2g 5s", given the coins from the largest down."""
    parts, left = [], abs(amount)
    for coin in coins:
        count, left = divmod(left, coin.value)
        if count:
            parts.append(f"{count:,}{coin.symbol}")
    if left or not parts:
        parts.append(f"{left:,}{coins[-1].symbol if coins and not left else ''}")
    return ("−" if amount < 0 else "") + " ".join(parts)
