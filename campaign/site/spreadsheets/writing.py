"""Downloads, written as their rows are read."""
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import quote

from django.http import StreamingHttpResponse
from django.utils.text import slugify
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from campaign import limits
from campaign.site.spreadsheets.cells import Cell, guard, tidy
from campaign.site.spreadsheets.grids import TALLEST

MEDIA_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
ROWS_PER_CHUNK = 500
COLUMN_WIDTH = 18

Rows = Iterable[Sequence[Cell]]


def download(name: str, headings: Sequence[str], rows: Rows, format: str) -> StreamingHttpResponse:
    if format == "xlsx":
        response = StreamingHttpResponse(_workbook(headings, rows), MEDIA_TYPES[format])
    else:
        chunks = _delimited(chain([headings], rows), "," if format == "csv" else "\t")
        response = StreamingHttpResponse(chunks, f"{MEDIA_TYPES[format]}; charset=utf-8")
    filename = quote(f"{slugify(name, allow_unicode=True)}.{format}")
    response["Content-Disposition"] = f"attachment; filename*=utf-8''{filename}"
    response["Cache-Control"] = "no-store"
    return response


def _delimited(rows: Iterator[Sequence[Cell]], separator: str) -> Iterator[bytes]:
    # Excel takes a file for UTF-8 only if it has this mark.
    yield "\ufeff".encode()
    while batch := list(islice(rows, ROWS_PER_CHUNK)):
        text = io.StringIO()
        # All text is quoted, or a program that cuts at semicolons could find a formula inside it.
        csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [guard(tidy(cell)) if isinstance(cell, str) else cell for cell in row] for row in batch
        )
        yield text.getvalue().encode()


def _workbook(headings: Sequence[str], rows: Rows) -> Iterator[bytes]:
    book = Workbook(write_only=True)
    sheet = _new_worksheet(book, headings)
    for count, row in enumerate(rows):
        if count and count % (TALLEST - 1) == 0:
            sheet = _new_worksheet(book, headings)
        sheet.append([_as_text(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    with TemporaryFile() as file:
        book.save(file)
        file.seek(0)
        yield from iter(lambda: file.read(limits.MEGABYTE), b"")


def _new_worksheet(book: Any, headings: Sequence[str]) -> Any:
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    cells = [WriteOnlyCell(sheet, heading) for heading in headings]
    for place, cell in enumerate(cells, start=1):
        cell.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(place)].width = COLUMN_WIDTH
    sheet.append(cells)
    return sheet


def _as_text(sheet: Any, text: str) -> Any:
    text = tidy(text)
    if not text.startswith(tuple("=+-@#'")):
        return text or None
    # The cell's type keeps it text, so only its own apostrophe needs guarding.
    cell = WriteOnlyCell(sheet, guard(text) if text.startswith("'") else text)
    cell.data_type, cell.quotePrefix = "s", True
    return cell
