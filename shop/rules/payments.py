"""Where money comes from."""
from typing import NamedTuple


class Payment(NamedTuple):
    from_today: int
    from_savings: int


def split_payment(price: int, *, today: int) -> Payment:
    """Today's income goes first, since it is wasted otherwise."""
    from_today = min(price, today)
    return Payment(from_today, price - from_today)
