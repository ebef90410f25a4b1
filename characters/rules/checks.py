"""Actions and Perk Checks: scores, and what an attempt costs and gives."""
from datetime import timedelta
from typing import NamedTuple

LOCKOUT = timedelta(hours=1)


class Tokens(NamedTuple):
    daily: int
    earned: int


class Outcome(NamedTuple):
    success: bool
    # The tokens that a failure brings.
    consolation: int
    locks_out: bool


def focus_score(*, under_core_focus: bool, has_attribute_focus: bool) -> int:
    return 2 if under_core_focus else int(has_attribute_focus)


def split_spending(count: int, *, daily: int) -> Tokens:
    """Where `count` tokens come from: the daily one goes first."""
    from_daily = min(count, daily)
    return Tokens(from_daily, count - from_daily)


def shortfall(*, score: int, target: int) -> int:
    return max(0, target - score)


def judge(*, is_action: bool, score: int, tokens: int, difficulty: int) -> Outcome:
    success = score + tokens >= difficulty
    failed_action = is_action and not success
    return Outcome(success, consolation=int(failed_action), locks_out=failed_action)
