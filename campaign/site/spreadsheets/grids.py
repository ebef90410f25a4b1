"""Rows of text, whatever they were read from."""
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from campaign import limits
from campaign.refusals import Refusal

# The height of a worksheet. Formatting alone can fill one with empty rows.
TALLEST = 2**20
# Columns beyond this are not read.
WIDEST = 1_000
# How many rows with anything in them may be searched for the headings.
FIRST_LINES = 50
SIZE_LIMIT = f"{limits.SPREADSHEET_BYTES // limits.MEGABYTE} MB"

# A row's number as a spreadsheet shows it, and its cells.
Line = tuple[int, list[str]]


class Unreadable(Refusal):
    status = 400

    def __init__(self, message: str) -> None:
        super().__init__("unreadable_spreadsheet", message)


class Oversized(Refusal):
    status = 413

    def __init__(self, message: str) -> None:
        super().__init__("too_large", f"{message} Split it, and import the parts in turn.")


@dataclass(frozen=True)
class Grid:
    """One way to read a file: a worksheet, or the text as cut at one separator."""

    # The first rows are read leniently, since a wrong separator makes nonsense of quotes.
    first_lines: Sequence[Line]
    read_lines: Callable[[], Iterable[Line]]
    worksheet: str = ""
    separator: str = ""


def too_many_rows() -> Oversized:
    return Oversized(f"That has more than {limits.SPREADSHEET_ROWS:,} rows.")
