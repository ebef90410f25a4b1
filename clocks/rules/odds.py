"""The odds of a clock, worked out rather than simulated."""
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import isfinite
from typing import NamedTuple

from clocks.rules.outcomes import FACES, STEPS, outcome_of


class Odds(NamedTuple):
    chance: dict[str, float]
    # Both are None when the clock can't be finished. The Fatigue is each roller's.
    expected_rolls: float | None
    expected_fatigue: float | None


def odds_of(modifiers: Sequence[int], dc: int, segments: int, filled: int = 0) -> Odds:
    """For one roller, or for a group that always rolls together."""
    chance = {name: float(share) for name, share in chances(modifiers, dc).items()}
    fatigue_by_fill = [chance["catastrophic"]] + [0.0] * (segments - 1)
    return Odds(
        chance,
        _cost_to_finish(chance, [1.0] * segments, filled),
        _cost_to_finish(chance, fatigue_by_fill, filled),
    )


def chances(modifiers: Sequence[int], dc: int) -> Mapping[str, Fraction]:
    return _chances(len(modifiers), sum(modifiers), dc)


@lru_cache(maxsize=4096)
def _chances(dice: int, added: int, dc: int) -> Mapping[str, Fraction]:
    ways = dict.fromkeys(STEPS, 0)
    for total, count in enumerate(_ways_to_roll(dice), start=dice + added):
        ways[outcome_of(Fraction(total, dice), dc)] += count
    return {name: Fraction(count, FACES**dice) for name, count in ways.items()}


@lru_cache(maxsize=1024)
def chance_to_fill(modifier: int, dc: int) -> float:
    """Of a Success or better, for one roller."""
    shares = chances([modifier], dc)
    return float(shares["success"] + shares["breakthrough"])


@lru_cache(maxsize=None)
def _ways_to_roll(dice: int) -> tuple[int, ...]:
    """How many throws give each sum, from the lowest up: a convolution for each die."""
    if dice == 0:
        return (1,)
    fewer = _ways_to_roll(dice - 1)
    sums = range(1, len(fewer) + FACES)
    return tuple(sum(fewer[max(end - FACES, 0) : end]) for end in sums)


def _cost_to_finish(chance: Mapping[str, float], costs: list[float], filled: int) -> float | None:
    """The expected sum of `costs[n]`, paid for each roll that is made with n segments filled.

    Let gap[n] be the expected cost from n filled, less that from n + 1. One roll then gives
    (success + breakthrough) gap[n] + breakthrough gap[n+1] - catastrophic gap[n-1] = costs[n],
    a tridiagonal system that a sweep up and a sweep down solve.
    """
    back, leap = chance["catastrophic"], chance["breakthrough"]
    forward = chance["success"] + leap
    if not forward:
        return None
    rows = [(0.0, 0.0)]
    for cost in costs:
        base, slope = rows[-1]
        pivot = forward + back * slope
        rows.append(((cost + back * base) / pivot, leap / pivot))
    gap = total = 0.0
    for base, slope in reversed(rows[filled + 1 :]):
        gap = base - slope * gap
        total += gap
    return total if isfinite(total) else None
