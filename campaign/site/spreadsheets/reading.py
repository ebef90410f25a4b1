"""From an upload or pasted cells to grids."""
import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from typing import IO

import charset_normalizer

from campaign import limits
from campaign.site.spreadsheets.cells import as_typed
from campaign.site.spreadsheets.grids import (
    FIRST_LINES,
    SIZE_LIMIT,
    TALLEST,
    Grid,
    Line,
    Oversized,
    Unreadable,
    too_many_rows,
)
from campaign.site.spreadsheets.workbooks import worksheets

# Nothing in a file says which of these it is in, so the person who sends it does.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "mac_roman": "Western European, from a Mac",
}
USUAL_CODE_PAGE = "cp1252"
# Tabs come first so that the commas in one pasted column stay in their cells.
SEPARATORS = "\t,;|"
_SAVE_AGAIN = "Save it again as XLSX or as CSV UTF-8."


@dataclass(frozen=True)
class Source:
    grids: list[Grid]
    # What the person should know of how it was read.
    notes: tuple[str, ...] = ()


def read_source(file: IO[bytes] | None, cells: str, code_page: str) -> Source:
    if (file is None) == (not cells.strip()):
        raise Unreadable("Choose a file or paste cells, but not both.")
    return read_text(cells) if file is None else read_file(file, code_page or USUAL_CODE_PAGE)


def read_file(file: IO[bytes], code_page: str) -> Source:
    """The content decides the format, since files are often misnamed."""
    content = file.read(limits.SPREADSHEET_BYTES + 1)
    if len(content) > limits.SPREADSHEET_BYTES:
        raise Oversized(f"That file is over {SIZE_LIMIT}.")
    if content.startswith(b"PK\x03\x04"):
        return Source(worksheets(content))
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(f"That is an old XLS workbook, or one with a password. {_SAVE_AGAIN}")
    # With no text to sample, it takes the first encoding that fits, and guesses at nothing.
    decoded = charset_normalizer.from_bytes(
        content,
        steps=1,
        chunk_size=0,
        cp_isolation=["utf_8", "utf_16", "utf_32", code_page],
        preemptive_behaviour=False,
    ).best()
    if decoded is None:
        raise Unreadable(f"That isn't text in Unicode or {CODE_PAGES[code_page]}. {_SAVE_AGAIN}")
    note = (
        f"The file isn't in Unicode, so its letters were read as {CODE_PAGES[code_page]}. "
        "If any look wrong, choose another alphabet."
    )
    return Source(read_text(str(decoded)).grids, (note,) if decoded.encoding == code_page else ())


def read_text(text: str) -> Source:
    if "\0" in text:
        raise Unreadable(f"That holds NUL bytes, so it is damaged or isn't text. {_SAVE_AGAIN}")
    return Source(
        [
            Grid(_first_lines(text, each), partial(_lines, text, each), separator=each)
            for each in SEPARATORS
        ]
    )


def _first_lines(text: str, separator: str) -> list[Line]:
    lines = []
    with suppress(Unreadable):
        for line in islice(_numbered(_rows(text, separator, strict=False)), FIRST_LINES):
            lines.append(line)
    return lines


def _lines(text: str, separator: str) -> Iterator[Line]:
    return _numbered(_rows(text, separator, strict=True))


def _numbered(rows: Iterable[list[str]]) -> Iterator[Line]:
    """The rows that hold anything."""
    for number, cells in enumerate(rows, start=1):
        if number > TALLEST:
            raise too_many_rows()
        # Cells copied from a chat come between fences.
        if any(cells) and cells != ["```"]:
            yield number, cells


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    stream, done = io.StringIO(text, newline=""), 0
    # Most cells repeat one above them.
    read_cell = cache(as_typed)
    try:
        for row in csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict):
            yield list(map(read_cell, row))
            done += 1
    except csv.Error:
        raise Unreadable(
            f"Row {done + 1:,} has a cell that is far too long, or that opens with a quotation "
            f"mark and doesn't end with one. {_SAVE_AGAIN}"
        ) from None
