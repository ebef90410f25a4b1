"""Making a new campaign from an archive, wholly or not at all."""
import pickle
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO

from django.db import DataError, IntegrityError

from campaign import limits
from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, new_edition
from campaign.models.members import Member, Role
from campaign.site.archive.cells import Unfit, cells_of
from campaign.site.archive.inspection import Inspector
from campaign.site.archive.reading import BadArchive, Manifest, Reader, damaged
from campaign.site.archive.storing import Batch, Store
from campaign.site.archive.tables import TABLES
from campaign.site.audit import audit
from campaign.site.services.founding import found_once, require_founder

BATCH_ROWS = 500
BATCH_BYTES = limits.MEGABYTE


def import_campaign(*, user: User, file: IO[bytes], key: str = "") -> Member:
    """The user's seat in the new, paused campaign. A repeat with the same key gets the first."""
    require_founder(user)
    reader = Reader(file)
    # Checking takes longer than storing, and on SQLite every other writer waits while we store.
    with TemporaryFile() as checked:
        for batch in _checked_batches(reader):
            pickle.dump(batch, checked)
        sent = reader.manifest, reader.bytes_read
        return found_once(user, key, sent, lambda: _found(user, reader.manifest, _reread(checked)))


def _checked_batches(reader: Reader) -> Iterator[Batch]:
    inspector = Inspector(reader.manifest)
    cells = {name: cells_of(table, reader.manifest.sizes) for name, table in TABLES.items()}
    batch, began_at, number = Batch("campaign", []), 0, 0
    for table, row in reader.rows():
        number = number + 1 if table.name == batch.table else 1
        is_full = len(batch.rows) == BATCH_ROWS or reader.bytes_read - began_at > BATCH_BYTES
        if batch.rows and (is_full or table.name != batch.table):
            yield batch
            batch, began_at = Batch(table.name, []), reader.bytes_read
        values, column = [], ""
        try:
            for column, cell in cells[table.name].items():
                values.append(cell(row[column]))
            column = ""
            if row["id"] != number:
                raise Unfit(f"should have the id {number}")
            inspector.inspect(table, row)
        except Unfit as fault:
            where = f"Row {number} of {table.name} (line {reader.line_number})"
            cause = f"{where}: {column} {fault}." if column else f"{where} {fault}."
            raise damaged(cause) from None
        batch.rows.append(values)
    yield batch


def _reread(checked: IO[bytes]) -> Iterator[Batch]:
    end = checked.tell()
    checked.seek(0)
    while checked.tell() < end:
        yield pickle.load(checked)


def _found(user: User, manifest: Manifest, batches: Iterator[Batch]) -> Member:
    store = Store(manifest.sizes)
    for batch in batches:
        try:
            store.insert(batch)
        except (IntegrityError, DataError) as error:
            rule = str(error).splitlines()[0]
            raise damaged(f"The table {batch.table} breaks a rule: {rule}.") from None
    store.finish()
    Campaign.objects.filter(pk=store.id_of("campaign", 1)).update(edition=new_edition())
    seat = Member.objects.get(pk=store.id_of("members", manifest.seat))
    seat.user, seat.role = user, Role.OWNER
    seat.save()
    if breaches := audit(seat.campaign):
        more = f" ({len(breaches) - 1:,} more)" if breaches[1:] else ""
        message = f"This archive's books don't balance, so nothing was imported. {breaches[0]}"
        raise BadArchive("unbalanced", message + more)
    return seat
