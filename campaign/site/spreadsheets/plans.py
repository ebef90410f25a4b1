"""What an import would do, and what stands in its way."""
import hashlib
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from campaign.refusals import Refusal
from campaign.site.spreadsheets.cells import Unusable, tidy
from campaign.site.spreadsheets.columns import Column
from campaign.site.spreadsheets.tables import Place, Row, Table

Values = Mapping[str, Any]
LONGEST_MESSAGE = 400
_BARE_NUMBER = re.compile(r"[0-9][0-9.,'’\s]*")


class Problem(NamedTuple):
    row: int
    # Such as "C5", or empty if the file has no such column.
    cell: str
    column: str
    message: str

    @property
    def where(self) -> str:
        return self.cell or f"Row {self.row}"


class Difference(NamedTuple):
    column: str
    before: str
    after: str


@dataclass(frozen=True)
class Change:
    row: int
    kind: str
    name: str
    columns: Mapping[str, Column]
    # None for an addition.
    before: Values | None
    after: Values

    @property
    def action(self) -> str:
        return "add" if self.before is None else "change"

    @property
    def differences(self) -> list[Difference]:
        """Written as an export would, which shows how each cell was understood."""
        before, found = self.before, []
        for key, column in self.columns.items():
            old = column.blank if before is None else before.get(key)
            if column.exported and key in self.after and self.after[key] != old:
                if before is None and key == "name":
                    continue
                was = "" if before is None else tidy(column.cell(old))
                found.append(Difference(column.heading, was, tidy(column.cell(self.after[key]))))
        return found


class Plan:
    """A `Spreadsheet` fills it in, row by row."""

    def __init__(self, table: Table, columns: Mapping[str, Column]) -> None:
        self.table, self.columns = table, columns
        # The table may have been found before the lock, by columns that know older names and coins.
        self._places = {
            key: place._replace(column=columns[key])
            for key, place in table.places.items()
            if key in columns
        }
        self.changes: list[Change] = []
        self.unchanged = 0
        self.notes = list(table.notes)
        self._problems: dict[tuple[int, str], Problem] = {}
        self._first_rows: dict[Hashable, int] = {}
        # Most cells repeat one above them.
        self._already_read: dict[tuple[str, str], Any] = {}

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems.values(), key=lambda p: (p.row, len(p.cell), p.cell))

    @property
    def added(self) -> int:
        return sum(change.before is None for change in self.changes)

    @property
    def changed(self) -> int:
        return len(self.changes) - self.added

    @property
    def digest(self) -> str:
        """Differs if the cells do, or anything that they would overwrite."""
        touched = [(each.row, each.kind, each.before) for each in self.changes]
        return hashlib.sha256(repr((self.table.digest, touched)).encode()).hexdigest()

    def rows(self) -> Iterator[Row]:
        for row in self.table.rows:
            if row.spills:
                advice = 'Put quotation marks around a cell that holds a separator, as in "1,200".'
                self.fault(row, "", f"This row has more cells than there are headings. {advice}")
            else:
                yield row

    def read(self, row: Row, stored: Values | None = None) -> dict[str, Any] | None:
        """The row's values, or None if a cell is bad. A cell as exported keeps what is `stored`."""
        values = {}
        for key, place in self._places.items():
            text = row.cells[key]
            if stored is not None and text == tidy(place.column.cell(stored[key])):
                values[key] = stored[key]
                continue
            try:
                values[key] = self._value(place, text)
            except ValueError as error:
                self.fault(row, key, str(error))
        return values if len(values) == len(self._places) else None

    def look_up(self, row: Row, key: str, find: Callable[[str], Any], name: str = "") -> Any:
        """What the cell names, or one `name` in it does."""
        try:
            return find(name or row.cells[key])
        except ValueError as error:
            self.fault(row, key, str(error))
            return None

    def is_first(self, row: Row, key: str, identity: Hashable) -> bool:
        """Whether no earlier row is about the same thing; a repeat is a fault."""
        first = self._first_rows.setdefault(identity, row.number)
        if first != row.number:
            self.fault(row, key, f"“{row.cells[key]}” is in row {first:,} too. Keep one of them.")
        return first == row.number

    def is_claimed(self, identity: Hashable) -> bool:
        """Whether a row is about that thing, even one with bad cells."""
        return identity in self._first_rows

    @contextmanager
    def checking(self, row: Row, key: str) -> Iterator[None]:
        """Turn a refusal into a fault of the cell that it names, or else of this one."""
        try:
            yield
        except Refusal as refusal:
            for field, messages in (refusal.errors or {key: [refusal.message]}).items():
                self.fault(row, field if field in row.cells else key, " ".join(messages))

    def fault(self, row: Row, key: str, message: str) -> None:
        """Only a cell's first fault is kept, since the later ones follow from it."""
        place = self._places.get(key)
        cell = f"{place.letter}{row.number}" if place else ""
        heading = self.columns[key].heading if key in self.columns else ""
        if len(message) > LONGEST_MESSAGE:
            message = f"{message[: LONGEST_MESSAGE // 2]}…{message[-LONGEST_MESSAGE // 2 :]}"
        self._problems.setdefault((row.number, key), Problem(row.number, cell, heading, message))

    def record(
        self,
        row: Row,
        thing: Any,
        before: Values | None = None,
        after: Values | None = None,
        kind: str = "",
    ) -> None:
        kind = kind or str(thing._meta.verbose_name)
        self.changes.append(Change(row.number, kind, str(thing), self.columns, before, after or {}))

    def _value(self, place: Place, text: str) -> Any:
        column = place.column
        if isinstance(text, Unusable):
            raise ValueError(text)
        if not text:
            if column.required:
                raise ValueError("This can't be empty.")
            return column.blank
        if (column.key, text) not in self._already_read:
            is_bare = place.unit and _BARE_NUMBER.fullmatch(text)
            value = column.read(f"{text} {place.unit}" if is_bare else text)
            self._already_read[column.key, text] = value
        return self._already_read[column.key, text]
