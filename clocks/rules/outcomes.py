"""What a roll does to a clock."""
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

FACES = 20
WIDE_MARGIN = 5
# The segments that each outcome fills, from the worst to the best.
STEPS = {"catastrophic": -1, "failure": 0, "success": 1, "breakthrough": 2}
OUTCOME_CHOICES = [(name, name.title()) for name in STEPS]


class Result(NamedTuple):
    outcome: str
    filled: int
    fatigue: bool


def mean(totals: Sequence[int]) -> Fraction:
    return Fraction(sum(totals), len(totals))


def readable(total: Fraction) -> float:
    """For showing only. Two decimals never carry a mean of 50 rolls across a threshold."""
    return int(total) if total.denominator == 1 else round(float(total), 2)


def outcome_of(total: Fraction, dc: int) -> str:
    margin = total - dc
    if margin <= -WIDE_MARGIN:
        return "catastrophic"
    if margin < 0:
        return "failure"
    return "breakthrough" if margin >= WIDE_MARGIN else "success"


def fill(filled: int, amount: int, segments: int) -> int:
    return min(max(filled + amount, 0), segments)


def result_of(totals: Sequence[int], dc: int, segments: int, filled: int) -> Result:
    outcome = outcome_of(mean(totals), dc)
    fatigue = outcome == "catastrophic" and filled == 0
    return Result(outcome, fill(filled, STEPS[outcome], segments), fatigue)
