"""Reading XLSX.

openpyxl finds the worksheets and the styles. The cells are taken straight from the XML, because
its reader is several times slower, and gives a formula with no saved result as an empty cell.
"""
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from xml.etree.ElementTree import Element, iterparse

from defusedxml import ElementTree as defused
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import column_index_from_string
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS

from campaign import limits
from campaign.refusals import Refusal
from campaign.site.spreadsheets.cells import Unusable, as_typed
from campaign.site.spreadsheets.grids import (
    FIRST_LINES,
    SIZE_LIMIT,
    WIDEST,
    Grid,
    Line,
    Oversized,
    Unreadable,
)

# They tell of features that would be lost on saving, and nothing read here is saved.
warnings.filterwarnings("ignore", module="openpyxl")

ROW, VALUE, FORMULA, INLINE, SHARED, RUN, TEXT = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "v", "f", "is", "si", "r", "t")
)
_UNCALCULATED = Unusable("This formula has no saved result. Open the workbook and save it again.")
_DATE = Unusable("This holds a date or a time. Format the cell as text, and type it again.")
_PERCENTAGE = Unusable("This is a percentage. Format the cell as a plain number.")


def worksheets(content: bytes) -> list[Grid]:
    with _refusing_damage():
        book = _Workbook(content)
    readers = {title: partial(book.lines, part) for title, part in book.parts.items()}
    return [
        Grid(list(islice(read(), FIRST_LINES)), read, worksheet=title)
        for title, read in readers.items()
    ]


class _Workbook:
    def __init__(self, content: bytes) -> None:
        reader = ExcelReader(io.BytesIO(_unpack(content)), keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        self.archive = reader.archive
        self.parts = {
            sheet.name: link.target
            for sheet, link in reader.parser.find_sheets()
            if sheet.state == "visible"
        }
        if len(set(self.parts.values())) < len(self.parts):
            # One part under many names would be parsed once for each.
            raise zipfile.BadZipFile
        strings = reader.package.find(SHARED_STRINGS)
        shared = self._elements(strings.PartName[1:], SHARED) if strings else ()
        self.strings = [_rich_text(each) for each in shared]
        self.misleading_styles = dict(self._misleading_styles())

    def lines(self, part: str) -> Iterator[Line]:
        with _refusing_damage():
            number = 0
            for row in self._elements(part, ROW):
                number = int(row.get("r", number + 1))
                if cells := self._cells(row):
                    yield number, cells

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        # Entities can be declared only at the start, so only that needs the slow, safe parser.
        next(defused.iterparse(self.archive.open(part), ["start"], forbid_dtd=True))
        for _, element in iterparse(self.archive.open(part)):
            if element.tag == tag:
                yield element
                element.clear()

    def _misleading_styles(self) -> Iterator[tuple[str, Unusable]]:
        """Those that show a number as something else."""
        if ARC_STYLE not in self.archive.namelist():
            return
        styles = Stylesheet.from_tree(defused.fromstring(self.archive.read(ARC_STYLE)))
        formats = BUILTIN_FORMATS | styles.custom_formats
        for index, style in enumerate(styles.cellXfs.xf):
            shown = formats.get(style.numFmtId, "")
            if is_date_format(shown) or shown.endswith("%"):
                yield str(index), _PERCENTAGE if shown.endswith("%") else _DATE

    def _cells(self, row: Element) -> list[str]:
        cells: list[str] = []
        column = 0
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            if column <= WIDEST and (text := self._text(cell)):
                cells += [""] * (column - len(cells))
                cells[column - 1] = text
        return cells

    def _text(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(VALUE)
        if (inline := cell.find(INLINE)) is not None:
            return _rich_text(inline)
        if kind == "str":
            return as_typed(value or "")
        if not value:
            return "" if cell.find(FORMULA) is None else _UNCALCULATED
        if kind == "s":
            return self.strings[int(value)]
        if kind == "n":
            # A spreadsheet shows 15 digits, and the rest are the dust of its arithmetic.
            return self.misleading_styles.get(cell.get("s", "0")) or f"{float(value):.15g}"
        if kind == "b":
            return "FALSE" if value == "0" else "TRUE"
        return _DATE if kind == "d" else Unusable(f"This holds the error {value}.")


def _rich_text(element: Element) -> str:
    text = element.findtext(TEXT) or "".join(run.findtext(TEXT, "") for run in element.iter(RUN))
    # Excel's way to write a carriage return.
    return as_typed(text.replace("_x000D_", "\r"))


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
