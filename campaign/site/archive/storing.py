"""Inserting checked rows under new ids. `bulk_create` would take several times as long."""
from array import array
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from django.db import connection

from campaign.site.archive.tables import SET_ON_ARRIVAL, TABLES, path_to_campaign

_IDS_AT_ONCE = 10_000


class Batch(NamedTuple):
    table: str
    rows: list[list[Any]]


class Store:
    """Use it in one transaction: references are checked at its end, so they may point ahead."""

    def __init__(self, sizes: Mapping[str, int]) -> None:
        reserve = _reserve_in_sqlite if connection.vendor == "sqlite" else _reserve_in_postgresql
        self._sizes = sizes
        self._ids = {
            name: reserve(table.model._meta.db_table, sizes.get(name, 0))
            for name, table in TABLES.items()
            if table.is_referred_to
        }

    def id_of(self, table: str, number: int) -> int:
        return self._ids[table][number - 1]

    def insert(self, batch: Batch) -> None:
        table = TABLES[batch.table]
        columns: dict[str, Sequence[Any]] = dict(zip(table.fields, zip(*batch.rows)))
        references = dict(table.references)
        if table.is_referred_to:
            references["id"] = table.name
        else:
            # The database numbers these, in the same order.
            del columns["id"]
        for name, target in references.items():
            ids = self._ids[target]
            columns[name] = [number and ids[number - 1] for number in columns[name]]
        fixed = dict(SET_ON_ARRIVAL.get(table.name, {}))
        if path_to_campaign(table.model) == "campaign__id":
            fixed["campaign"] = self.id_of("campaign", 1)
        columns |= {name: [value] * len(batch.rows) for name, value in fixed.items()}

        meta, quote = table.model._meta, connection.ops.quote_name
        stored_as = {field.name: quote(field.column) for field in meta.fields}
        names = ", ".join(stored_as[name] for name in columns)
        places = ", ".join([f"({', '.join(['%s'] * len(columns))})"] * len(batch.rows))
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES {places}",
                list(chain.from_iterable(zip(*columns.values()))),
            )

    def finish(self) -> None:
        """PostgreSQL would plan the audit's queries for the tables as they were before."""
        if connection.vendor == "postgresql":
            grown = [table for name, table in TABLES.items() if self._sizes.get(name, 0) > 1_000]
            with connection.cursor() as cursor:
                for table in grown:
                    cursor.execute(f"ANALYZE {table.model._meta.db_table}")


def _reserve_in_sqlite(table: str, count: int) -> Sequence[int]:
    # Nobody else can insert until we commit.
    with connection.cursor() as cursor:
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        [last] = cursor.fetchone()
    return range(last + 1, last + 1 + count)


def _reserve_in_postgresql(table: str, count: int) -> Sequence[int]:
    ids = array("q")
    with connection.cursor() as cursor:
        while len(ids) < count:
            cursor.execute(
                "SELECT nextval(sequence) FROM pg_get_serial_sequence(%s, 'id') AS sequence,"
                " generate_series(1, %s) ORDER BY 1",
                [table, min(count - len(ids), _IDS_AT_ONCE)],
            )
            ids.extend(reserved for [reserved] in cursor.fetchall())
    return ids
