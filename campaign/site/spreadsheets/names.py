"""Finding things by the names that people type."""
import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from campaign.site.spreadsheets.cells import narrow, one_line, tidy

Thing = TypeVar("Thing")


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing, or the forms of their characters."""
    return narrow(one_line(tidy(name))).casefold().replace("’", "'")


class Names(Generic[Thing]):
    def __init__(self, noun: str, things: Iterable[Thing] = (), *, hint: str = "") -> None:
        self.noun, self.hint = noun, hint
        self._by_name: dict[str, list[tuple[str, Thing]]] = defaultdict(list)
        for thing in things:
            self.add(str(thing), thing)

    def add(self, name: str, thing: Thing) -> None:
        self._by_name[folded(name)].append((tidy(name), thing))

    def matches(self, name: str) -> list[Thing]:
        """An exact spelling wins over the others."""
        alike = self._by_name.get(folded(name), [])
        return [thing for spelt, thing in alike if spelt == name] or [each for _, each in alike]

    def find(self, name: str) -> Thing | None:
        matches = self.matches(name)
        if len(matches) > 1:
            advice = self.hint or "Rename one of them in Daybook."
            raise ValueError(f"More than one {self.noun} is called “{name}”. {advice}")
        return matches[0] if matches else None

    def get(self, name: str) -> Thing:
        thing = self.find(name)
        if thing is None:
            raise ValueError(f"No {self.noun} is called “{name}”.")
        return thing

    def get_all(self, text: str) -> list[Thing]:
        return [self.get(name) for name in split(text, self.matches)]


def split(text: str, is_name: Callable[[str], object]) -> Iterator[str]:
    """Cut a list at semicolons and line ends, and then at commas that aren't inside a name."""
    for line in text.split("\n"):
        for part in next(csv.reader([line], delimiter=";", skipinitialspace=True)):
            pieces = [part] if is_name(part.strip()) else part.split(",")
            yield from filter(None, map(str.strip, pieces))


def join(names: Iterable[object]) -> str:
    """The list that `split` cuts back into these names."""
    return "; ".join(
        '"{}"'.format(name.replace('"', '""')) if re.search('^"|;', name) else name
        for name in (one_line(str(each)) for each in names)
    )
