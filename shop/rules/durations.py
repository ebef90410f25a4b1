"""Craft times, as people type them."""
import re
from typing import NamedTuple

_DURATION = re.compile(r"([0-9]{1,9}|[1-9],[0-9]{3})[ -]?(?:campaign |real )?([a-z]*)\.?")
_DAYS, _HOURS = ("d", "day", "days"), ("h", "hr", "hrs", "hour", "hours")


class Duration(NamedTuple):
    """Campaign days or real hours. A day lasts until it is ended, so neither converts."""

    days: int | None = None
    hours: int | None = None


def parse_duration(text: str) -> Duration:
    """Read "3 days" or "4h". Anything else raises ValueError, with a message for its author."""
    match = _DURATION.fullmatch(" ".join(text.lower().split()))
    if match is None or match[2] not in ("", *_DAYS, *_HOURS):
        raise ValueError(f"“{text}” isn't whole days or whole hours. Write it like 3 days or 4h.")
    count = int(match[1].replace(",", ""))
    if not match[2]:
        raise ValueError(f"“{text}” could be days or hours. Write {count} days or {count} hours.")
    return Duration(days=count) if match[2] in _DAYS else Duration(hours=count)
