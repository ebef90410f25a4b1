"""The few upward calls, which the settings list in order by their dotted paths."""
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import Any

from django.utils.module_loading import import_string


def steps(paths: Iterable[str]) -> list[Callable[..., Any]]:
    return [import_string(path) for path in paths if _written(path)]


def _written(path: str) -> bool:
    try:
        return find_spec(path.rpartition(".")[0]) is not None
    except ModuleNotFoundError:
        return False
