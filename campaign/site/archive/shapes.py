"""Small tests of parsed JSON, which convert nothing: "1" and true aren't numbers."""
import re
from collections.abc import Callable, Collection
from typing import Any

from campaign import limits

Shape = Callable[[Any], bool]

DEEPEST = 10
# PostgreSQL stores no NUL, and UTF-8 has no lone surrogates.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def text(value: Any) -> bool:
    return type(value) is str and not _UNSTORABLE.search(value)


def flag(value: Any) -> bool:
    return type(value) is bool


def whole(lowest: int = -limits.ROW_ID, highest: int = limits.ROW_ID) -> Shape:
    return lambda value: type(value) is int and lowest <= value <= highest


def one_of(choices: Collection[str]) -> Shape:
    return lambda value: type(value) is str and value in choices


def optional(shape: Shape) -> Shape:
    return lambda value: value is None or shape(value)


def list_of(shape: Shape) -> Shape:
    return lambda value: type(value) is list and all(map(shape, value))


def pair(first: Shape, second: Shape) -> Shape:
    return lambda v: type(v) is list and len(v) == 2 and first(v[0]) and second(v[1])


def values_of(shape: Shape) -> Shape:
    return lambda v: type(v) is dict and all(map(text, v)) and all(map(shape, v.values()))


def record(**shapes: Shape) -> Shape:
    """An object with at least these keys."""
    return lambda v: type(v) is dict and all(k in v and fits(v[k]) for k, fits in shapes.items())


def storable(value: Any, depth: int = 0) -> bool:
    """JSON that both databases keep as it is, and that no page is too shallow to show."""
    if isinstance(value, str):
        return text(value)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth < DEEPEST and all(storable(each, depth + 1) for each in value)
    return value is None or abs(value) <= limits.ROW_ID
