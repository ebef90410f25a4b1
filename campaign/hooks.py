"""The few upward calls, which the settings list in order by their dotted paths."""
from collections.abc import Callable, Iterable
from typing import Any

from django.utils.module_loading import import_string


def steps(paths: Iterable[str]) -> list[Callable[..., Any]]:
    return [import_string(path) for path in paths]
