"""Writing rows without the ORM's compiler, which takes far longer than the SQL does."""
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, JSONField, Model, QuerySet
from django.db.models.expressions import Combinable

# SQLite allows 32,766 in a statement.
MOST_PARAMETERS = 20_000

Values = Sequence[Any]


def insert(rows: Sequence[Model]) -> None:
    """Save new rows of one model, and give each its id."""
    if not rows:
        return
    model = type(rows[0])
    fields = [field for field in model._meta.fields if not field.primary_key]
    values = list(map(attrgetter(*(field.attname for field in fields)), rows))
    for row, key in zip(rows, insert_values(model, [field.name for field in fields], values)):
        row.pk, row._state.adding = key, False


def insert_values(
    model: type[Model], names: Sequence[str], rows: Sequence[Values], **shared: Any
) -> list[int]:
    """Save rows that give the named fields, and return their ids. Other fields may be `shared`."""
    database = connections[DEFAULT_DB_ALIAS]
    named: list[Any] = [model._meta.get_field(name) for name in names]
    others = [field for field in model._meta.fields if not (field in named or field.primary_key)]
    constants = [
        field.get_db_prep_save(shared.get(field.name, field.get_default()), database)
        for field in others
    ]
    columns = ", ".join(database.ops.quote_name(field.column) for field in named + others)
    prepared = [(*row, *constants) for row in _prepared(named, rows)]
    ids: list[int] = []
    with database.cursor() as cursor:
        for values, parameters in _batches(prepared):
            sql = f"INSERT INTO {model._meta.db_table} ({columns}) {values} RETURNING id"
            cursor.execute(sql, parameters)
            ids += sorted(key for key, in cursor.fetchall())
    return ids


def insert_from(model: type[Model], source: QuerySet[Any], /, **columns: Combinable) -> int:
    """`INSERT ... SELECT`: one row for each of the source's. Returns how many.

    Django's defaults don't apply, so name every column that can't be null.
    """
    # Annotations, because Django selects those in the order they were made.
    aliases = {f"new_{column}": value for column, value in columns.items()}
    select, params = source.order_by().annotate(**aliases).values(*aliases).query.sql_with_params()
    connection = connections[DEFAULT_DB_ALIAS]
    names = ", ".join(map(connection.ops.quote_name, columns))
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {model._meta.db_table} ({names}) {select}", params)
        return int(cursor.rowcount)


def update(rows: Sequence[Model], names: Sequence[str]) -> None:
    """Save the named fields, which hold text, numbers or ids, of rows of one model."""
    if not rows:
        return
    database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields: list[Any] = [meta.get_field(name) for name in names]
    # Both databases name the columns of VALUES like this.
    settings = ", ".join(
        f"{database.ops.quote_name(field.column)}"
        f" = CAST(edit.column{place} AS {field.cast_db_type(database)})"
        for place, field in enumerate(fields, start=2)
    )
    edits = list(map(attrgetter("pk", *(field.attname for field in fields)), rows))
    with database.cursor() as cursor:
        for values, parameters in _batches(edits):
            sql = f"UPDATE {meta.db_table} SET {settings} FROM ({values}) AS edit"
            cursor.execute(f"{sql} WHERE id = edit.column1", parameters)


def _prepared(fields: Sequence[Any], rows: Sequence[Values]) -> Iterator[Values]:
    """The drivers take every other kind of value as it is."""
    database = connections[DEFAULT_DB_ALIAS]
    columns = [
        [field.get_db_prep_save(value, database) for value in column]
        if isinstance(field, (DateTimeField, JSONField))
        else column
        for field, column in zip(fields, zip(*rows))
    ]
    return zip(*columns)


def _batches(rows: Sequence[Values]) -> Iterator[tuple[str, list[Any]]]:
    width = len(rows[0]) if rows else 1
    size, marks = MOST_PARAMETERS // width, f"({', '.join(['%s'] * width)})"
    for start in range(0, len(rows), size):
        batch = rows[start : start + size]
        yield f"VALUES {', '.join([marks] * len(batch))}", list(chain.from_iterable(batch))
