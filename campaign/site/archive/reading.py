"""From a file that anybody may have edited to rows of the present version."""
import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

from campaign import limits
from campaign.refusals import Refusal
from campaign.site.archive.shapes import Shape, list_of, one_of, record, text, values_of, whole
from campaign.site.archive.tables import FORMAT, TABLES, UPGRADES, Row, Table, present_version

LONGEST_LINE = 2 * limits.MEGABYTE
NOT_AN_ARCHIVE = "That isn't a Daybook archive. Choose the .daybook file as it was downloaded."
_MANIFEST = record(version=whole(1), seat=whole(1), rows=values_of(whole(0)))
_HEADING = record(table=text, columns=list_of(text))


class BadArchive(Refusal):
    status = 400

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"archive_{code}", message, field="archive")


def damaged(cause: str) -> BadArchive:
    return BadArchive("damaged", f"This archive is damaged, so nothing was imported. {cause}")


@dataclass(frozen=True)
class Manifest:
    version: int
    # The id of the member whose seat the importer takes.
    seat: int
    sizes: dict[str, int]


class Reader:
    def __init__(self, file: IO[bytes]) -> None:
        _require_whole(file)
        file.seek(0)
        self._lines = gzip.GzipFile(mode="rb", fileobj=file)
        self.line_number = self.bytes_read = 0
        self.manifest = self._read_manifest()

    def rows(self) -> Iterator[tuple[Table, Row]]:
        upgrades = UPGRADES[self.manifest.version - 1 :]
        for name, table in TABLES.items():
            # A table that a later version added is empty.
            if name not in self.manifest.sizes:
                continue
            heading = self._next(_HEADING, f"the heading of {name}")
            if heading["table"] != name:
                raise damaged(f"Line {self.line_number} should be the heading of {name}.")
            columns, expected = heading["columns"], table.fields.keys()
            for _ in range(self.manifest.sizes[name]):
                cells = self._next(lambda line: type(line) is list, f"a row of {name}")
                if len(cells) != len(columns):
                    raise damaged(f"Line {self.line_number} should have {len(columns)} values.")
                row = dict(zip(columns, cells))
                for upgrade in upgrades:
                    self._upgrade(upgrade, name, row)
                if row.keys() != expected:
                    odd = ", ".join(sorted(row.keys() ^ expected))[:200]
                    raise damaged(f"The table {name} has missing or unknown columns: {odd}.")
                yield table, row
        while rest := self._lines.read(limits.MEGABYTE):
            if rest.strip():
                raise damaged(f"It should end with line {self.line_number}.")

    def _upgrade(self, upgrade: Any, name: str, row: Row) -> None:
        try:
            upgrade(name, row)
        except (LookupError, TypeError, ValueError):
            version = self.manifest.version
            raise damaged(f"Line {self.line_number} isn't a row of version {version}.") from None

    def _read_manifest(self) -> Manifest:
        try:
            first = self._next(record(format=one_of([FORMAT]), version=whole(1)), "the manifest")
        except BadArchive:
            raise BadArchive("unknown", NOT_AN_ARCHIVE) from None
        if first["version"] > present_version():
            raise BadArchive(
                "newer",
                f"This archive is of version {first['version']}, and this Daybook reads up to "
                f"version {present_version()}. Upgrade Daybook, and import it again.",
            )
        if not _MANIFEST(first):
            raise damaged("Its first line lacks the seat or the numbers of rows.")
        sizes = first["rows"]
        is_older = first["version"] < present_version()
        if odd := sizes.keys() - TABLES.keys() if is_older else sizes.keys() ^ TABLES.keys():
            raise damaged(f"It has missing or unknown tables: {', '.join(sorted(odd))[:200]}.")
        if sizes.get("campaign") != 1:
            raise damaged("It should hold one campaign.")
        if first["seat"] > sizes.get("members", 0):
            raise damaged("The seat in its first line isn't one of its members.")
        return Manifest(first["version"], first["seat"], sizes)

    def _next(self, shape: Shape, meant: str) -> Any:
        line = self._lines.readline(LONGEST_LINE)
        self.line_number += 1
        self.bytes_read += len(line)
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            value = None
        if not shape(value):
            raise damaged(f"Line {self.line_number} should be {meant}, and can't be read as that.")
        return value


def _require_whole(file: IO[bytes]) -> None:
    """The size and the checksum come first, so that a bad copy isn't blamed on some row."""
    if file.read(2) != b"\x1f\x8b":
        raise BadArchive("unknown", NOT_AN_ARCHIVE)
    file.seek(0)
    unpacked = gzip.GzipFile(mode="rb", fileobj=file)
    try:
        while unpacked.read(limits.MEGABYTE):
            if unpacked.tell() > limits.ARCHIVE_BYTES:
                most = limits.ARCHIVE_BYTES // limits.MEGABYTE
                raise BadArchive("too_large", f"An archive may unpack to {most} MB at most.")
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise damaged("It was cut short or garbled. Download or copy it again.") from None
