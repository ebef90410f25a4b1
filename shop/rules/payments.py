"""Where money comes from, and where it returns to."""
from typing import NamedTuple


class Payment(NamedTuple):
    from_today: int
    from_savings: int


class Refund(NamedTuple):
    to_today: int
    to_savings: int
    lost: int


def split_payment(price: int, *, today: int) -> Payment:
    """Today's income goes first, since it is wasted otherwise."""
    from_today = min(price, today)
    return Payment(from_today, price - from_today)


def refund_of(payment: Payment, *, income_lasts: bool) -> Refund:
    """Income comes back only while its day lasts, or cancelling would be a free way to save."""
    to_today = payment.from_today if income_lasts else 0
    return Refund(to_today, payment.from_savings, lost=payment.from_today - to_today)
