"""Small pieces of English."""
from collections.abc import Iterable


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [str(name) for name in names] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last
