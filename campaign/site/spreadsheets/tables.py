"""Finding the headings in a file, and the rows under them."""
import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from campaign import limits
from campaign.site.spreadsheets.cells import Unusable
from campaign.site.spreadsheets.columns import Column
from campaign.site.spreadsheets.grids import WIDEST, Grid, Line, Unreadable, too_many_rows
from campaign.site.spreadsheets.reading import Source
from campaign.wording import listed

_HEADING = re.compile(r"([^(\[]*)(?:[(\[](?:in )?([^)\]]*))?")
_SPLIT_NUMBER = re.compile(r"(?:^|\0)[0-9]{1,3}\0[0-9]{3}(?:\0|$)")


class Place(NamedTuple):
    """Where a column is in the file."""

    column: Column
    position: int
    unit: str

    @property
    def letter(self) -> str:
        return str(get_column_letter(self.position + 1))


class Row(NamedTuple):
    number: int
    cells: dict[str, str]
    # A separator that should have been quoted has pushed its cells out of their columns.
    spills: bool


@dataclass(frozen=True)
class Table:
    places: dict[str, Place]
    rows: list[Row]
    notes: list[str]

    @cached_property
    def digest(self) -> str:
        units = [place.unit for place in self.places.values()]
        return hashlib.sha256(repr((units, self.rows)).encode()).hexdigest()


@dataclass(frozen=True)
class _Header:
    grid: Grid
    line: Line
    places: list[Place]
    missing: list[str]

    @property
    def fit(self) -> tuple[bool, int]:
        return not self.missing, len({place.column.key for place in self.places})


def find_table(source: Source, columns: Sequence[Column], title: str) -> Table:
    header = _best_header(source.grids, columns, title)
    number, headings = header.line
    places: dict[str, Place] = {}
    for place in header.places:
        first = places.setdefault(place.column.key, place)
        if first is not place:
            cells = f"{first.letter}{number} and {place.letter}{number}"
            raise Unreadable(f"{cells} both head a {place.column.heading} column. Remove one.")

    body = (line for line in header.grid.read_lines() if line[0] > number and line[1] != headings)
    lines = list(islice(body, limits.SPREADSHEET_ROWS + 1))
    if len(lines) > limits.SPREADSHEET_ROWS:
        raise too_many_rows()
    rows = [_row(line, header) for line in lines]
    filled = [row for row in rows if row.spills or any(row.cells.values())]
    return Table(places, filled, [*source.notes, *_unread(header)])


def _best_header(grids: Sequence[Grid], columns: Sequence[Column], title: str) -> _Header:
    by_heading = {
        _bare(name): column
        for column in columns
        for name in (column.key, column.heading, *column.aliases.split(","))
        if name
    }
    required = [column for column in columns if column.required]

    def as_header(grid: Grid, line: Line) -> _Header:
        places = list(_places(line[1], by_heading))
        found = {place.column.key for place in places}
        return _Header(grid, line, places, [c.heading for c in required if c.key not in found])

    headers = [
        max((as_header(grid, line) for line in grid.first_lines), key=lambda each: each.fit)
        for grid in grids
        if grid.first_lines
    ]
    if not headers:
        raise Unreadable("There are no cells in that.")
    best = max(headers, key=lambda each: each.fit)
    if not best.places:
        needed = listed(best.missing)
        raise Unreadable(
            f"No row has the headings. Put {needed} above the rows, as the template does."
        )
    if best.missing:
        lacking = listed(best.missing, "or")
        raise Unreadable(f"The headings in row {best.line[0]:,} have no {lacking}. Add the column.")
    rivals = [each for each in headers if each.grid.worksheet and not each.missing]
    return _one_worksheet(rivals, title) if len(rivals) > 1 else best


def _one_worksheet(rivals: Sequence[_Header], title: str) -> _Header:
    for header in rivals:
        if _bare(header.grid.worksheet) == _bare(title):
            return header
    names = listed(f"“{each.grid.worksheet}”" for each in rivals)
    raise Unreadable(f"The worksheets {names} could each be meant. Name the right one “{title}”.")


def _places(cells: Sequence[str], by_heading: dict[str, Column]) -> Iterator[Place]:
    for position, cell in enumerate(cells[:WIDEST]):
        parts = _HEADING.match(cell[: limits.NAME])
        assert parts is not None
        if column := by_heading.get(_bare(cell[: limits.NAME])):
            yield Place(column, position, "")
        elif column := by_heading.get(_bare(parts[1])):
            yield Place(column, position, (parts[2] or "").strip() if column.has_unit else "")


def _bare(heading: str) -> str:
    return "".join(filter(str.isalnum, heading.casefold()))


def _row(line: Line, header: _Header) -> Row:
    number, cells = line
    width, separator = len(header.line[1]), header.grid.separator
    spills = bool(separator) and len(cells) > width
    if spills and not any(cells[width:]):
        # Only a stray separator, unless a bare 1,200 made it.
        spills = separator == "," and bool(_SPLIT_NUMBER.search("\0".join(cells)))
    texts = {
        column.key: cells[position] if position < len(cells) else ""
        for column, position, _ in header.places
    }
    return Row(number, texts, spills)


def _unread(header: _Header) -> Iterator[str]:
    known = {place.position for place in header.places}
    others = [
        f"“{cell[: limits.NAME]}”"
        for position, cell in enumerate(header.line[1][:WIDEST])
        if cell and position not in known and not isinstance(cell, Unusable)
    ]
    if others:
        yield f"These columns weren't read: {listed(others)}."
