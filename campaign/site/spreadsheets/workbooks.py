"""Reading XLSX."""
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

import openpyxl

from campaign import limits
from campaign.refusals import Refusal
from campaign.site.spreadsheets.cells import Unusable, tidy, unguard
from campaign.site.spreadsheets.grids import (
    FIRST_LINES,
    SIZE_LIMIT,
    WIDEST,
    Grid,
    Line,
    Oversized,
    Unreadable,
    numbered,
)

# They tell of features that would be lost on saving, and nothing read here is saved.
warnings.filterwarnings("ignore", module="openpyxl")

_UNCALCULATED = Unusable("This formula has no saved result. Open the workbook and save it again.")
_DATE = Unusable("This holds a date or a time. Format the cell as text, and type it again.")
_PERCENTAGE = Unusable("This is a percentage. Format the cell as a plain number.")


def worksheets(content: bytes) -> list[Grid]:
    with _refusing_damage():
        unpacked = _unpack(content)
        # One load gives formulas, and the other their results.
        book, results = (
            openpyxl.load_workbook(
                io.BytesIO(unpacked), read_only=True, data_only=data_only, keep_links=False
            )
            for data_only in (False, True)
        )
        readers = {
            sheet.title: partial(_lines, sheet, results[sheet.title])
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }
    return [
        Grid(list(islice(read(), FIRST_LINES)), read, worksheet=title)
        for title, read in readers.items()
    ]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        # openpyxl has no error of its own: a damaged file raises whatever it trips over.
        raise Unreadable(
            "That file is damaged, or isn't an XLSX workbook. Save it again as XLSX or CSV."
        ) from error


def _unpack(content: bytes) -> bytes:
    """The same archive without compression, so that no part can swell past the size it claims."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(unpacked, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > limits.SPREADSHEET_BYTES:
            raise Oversized(f"That workbook is over {SIZE_LIMIT} when unpacked.")
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            plain.writestr(part.filename, packed.open(part).read(part.file_size))
    return unpacked.getvalue()


def _lines(sheet: Any, results: Any) -> Iterator[Line]:
    with _refusing_damage():
        yield from numbered(_rows(sheet, results))


def _rows(sheet: Any, results: Any) -> Iterator[list[str]]:
    # Some programs record the wrong size, which would cut rows off.
    sheet.reset_dimensions()
    results.reset_dimensions()
    # Parsed only as far as a formula needs, since parsing is most of the work.
    calculated = enumerate(results.iter_rows())
    for index, row in enumerate(sheet.iter_rows()):
        if len(row) > WIDEST:
            raise Unreadable(f"Row {index + 1:,} is more than {WIDEST:,} columns wide.")
        if any(cell.data_type == "f" for cell in row):
            result = next(each for place, each in calculated if place == index)
            yield [_result(*pair) for pair in zip(row, result)]
        else:
            yield [_text(cell) for cell in row]


def _result(cell: Any, result: Any) -> str:
    is_missing = cell.data_type == "f" and result.value is None and result.data_type != "str"
    return _UNCALCULATED if is_missing else _text(result)


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Unusable(f"This holds the error {value}.")
    if cell.data_type == "d":
        return _DATE
    if cell.data_type == "n":
        # A spreadsheet shows 15 digits, and the rest are the dust of its arithmetic.
        return _PERCENTAGE if cell.number_format.endswith("%") else f"{value:.15g}"
    return unguard(tidy(value))
