"""Writing a campaign as it stood at one moment, while play goes on."""
import gzip
import json
from array import array
from base64 import b64encode
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from io import TextIOWrapper
from typing import IO, Any

from django.db import connection
from django.utils import timezone
from django.utils.text import slugify

from campaign.models.campaigns import Campaign
from campaign.models.members import Member, Role
from campaign.refusals import NotFound
from campaign.site.archive.tables import FORMAT, SUFFIX, TABLES, Table, present_version, rows_of
from campaign.viewer import Viewer

BATCH = 500
_BEGIN_READING = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads that all see one moment. Unlike `atomic` on SQLite, it keeps no writer waiting."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _as_text(value: datetime | time | bytes) -> str:
    return value.isoformat() if isinstance(value, (datetime, time)) else b64encode(value).decode()


to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_text).encode


def file_name(thing: object, campaign: Campaign, suffix: str = SUFFIX) -> str:
    return f"{slugify(str(thing), allow_unicode=True)[:50] or 'daybook'}-day-{campaign.day}{suffix}"


def export_campaign(*, viewer: Viewer, file: IO[bytes]) -> None:
    viewer.require_gm()
    packed = gzip.GzipFile("", "wb", compresslevel=6, fileobj=file)
    with snapshot(), TextIOWrapper(packed, "utf-8", newline="\n") as text:  # type: ignore[arg-type]
        text.writelines(f"{to_json(line)}\n" for line in _lines(viewer))


def _lines(viewer: Viewer) -> Iterator[Any]:
    rows = {
        name: rows_of(table.model, viewer.campaign.id).order_by("id")
        for name, table in TABLES.items()
    }
    # Eight bytes a row, where a dictionary would take a hundred.
    ids = {
        name: array("q", rows[name].values_list("id", flat=True).iterator(BATCH))
        for name, table in TABLES.items()
        if table.is_referred_to
    }
    if not ids["campaign"]:
        raise NotFound
    sizes = {name: len(ids[name]) if name in ids else rows[name].count() for name in TABLES}
    yield {
        "format": FORMAT,
        "version": present_version(),
        "exported_at": timezone.now(),
        "seat": _position(ids["members"], _seat(viewer).id),
        "rows": sizes,
    }
    for name, table in TABLES.items():
        yield {"table": name, "columns": list(table.fields)}

        yield from _renumbered(table, rows[name].values_list(*table.fields).iterator(BATCH), ids)


def _seat(viewer: Viewer) -> Member:
    """Where the importer will sit: in the exporter's seat, or else the first owner's."""
    owners = Member.objects.filter(campaign=viewer.campaign, role=Role.OWNER, removed=False)
    return viewer.member or owners.earliest("id")


def _renumbered(
    table: Table, rows: Iterator[tuple[Any, ...]], ids: dict[str, "array[int]"]
) -> Iterator[list[Any]]:
    columns = list(table.fields)
    targets = [(columns.index(name), ids[target]) for name, target in table.references.items()]
    for number, stored in enumerate(rows, 1):
        row = [number, *stored[1:]]
        for column, target in targets:
            if row[column] is not None:
                row[column] = _position(target, row[column])
        yield row


def _position(ids: Sequence[int], row_id: int) -> int:
    index = bisect_left(ids, row_id)
    if index == len(ids) or ids[index] != row_id:
        raise LookupError(f"A row refers to row {row_id} of another campaign.")
    return index + 1
