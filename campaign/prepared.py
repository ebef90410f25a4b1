"""Querysets that are built and compiled once, and then only run.

Building a queryset costs Django ten times what running it costs the database, and a sheet needs
twenty. This keeps the SQL, never the rows, so nothing can go stale.
"""
from collections.abc import Callable, Collection, Hashable, Iterator
from copy import copy
from datetime import datetime, timedelta, timezone
from functools import lru_cache, update_wrapper
from itertools import count
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model, QuerySet

from campaign.plans import Plan
from campaign.refusals import NotFound

Row = TypeVar("Row")
Shape = tuple[Any, ...]

# Blanks are values that no constant in a query has, by which they are found again in its SQL.
_FIRST_BLANK = 7**21
_BLANK_MOMENT = datetime(7777, 7, 7, tzinfo=timezone.utc)
# Each length is compiled apart, and longer ones seldom recur.
_LONGEST_LIST = 100


class Rows(list[Row]):
    def first(self) -> Row | None:
        return self[0] if self else None

    def one(self) -> Row:
        """The only row, or a 404."""
        if not self:
            raise NotFound
        return self[0]


class prepared(Generic[Row]):
    """Decorates a function that returns a queryset. Calling it then returns the rows.

    The function runs once, on blanks, so it may only hand its positional arguments to the ORM:
    whole numbers, text, times, rows (for their ids), collections of those, and a viewer. It may
    branch on None, booleans, classes, a collection's size, `is_gm`, and its keyword arguments,
    each combination of which is compiled apart.
    """

    def __init__(self, build: Callable[..., Collection[Row]]) -> None:
        self.build = build
        self._statement = lru_cache(maxsize=256)(self._compile)
        update_wrapper(self, build)

    def __call__(self, *arguments: Any, **options: Hashable) -> Rows[Row]:
        if any(isinstance(each, list) and len(each) > _LONGEST_LIST for each in arguments):
            return Rows(self.build(*arguments, **options))
        statement, values = self.bind(arguments, options)
        return statement.run(values)

    def bind(
        self, arguments: tuple[Any, ...], options: dict[str, Hashable]
    ) -> tuple["Statement", list[Any]]:
        values: list[Any] = []
        shapes = tuple([_take_apart(argument, values) for argument in arguments])
        return self._statement(*shapes, **options), values

    def _compile(self, *shapes: Shape, **options: Hashable) -> "Statement":
        blanks: list[Any] = []
        numbers = count()
        arguments = [_blank(shape, numbers, blanks) for shape in shapes]
        queryset: Any = self.build(*arguments, **options)
        return Statement(queryset, blanks)


class Statement:
    def __init__(self, queryset: QuerySet[Any], blanks: list[Any]) -> None:
        self._queryset: Any = queryset
        self._compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        try:
            self.sql, self._constants = self._compiler.as_sql()
        except EmptyResultSet:
            self.sql, self._constants = "", ()
            return
        places = {blank: place for place, blank in enumerate(blanks)}
        self._places = [places.get(constant) for constant in self._constants]
        self._plan = None
        if connection.vendor == "postgresql":
            self._plan = Plan(self.sql, self._constants, blanks)
        columns = [column for column, *_ in self._compiler.select[: self._compiler.col_count]]
        converters = self._compiler.get_converters(columns)
        self._compiler.get_converters = lambda columns: converters

    def parameters(self, values: list[Any]) -> list[Any]:
        pairs = zip(self._places, self._constants)
        return [constant if place is None else values[place] for place, constant in pairs]

    def run(self, values: list[Any]) -> Rows[Any]:
        if not self.sql:
            return Rows()
        # Threads share the statement, so each run works on shallow copies.
        compiler, query = copy(self._compiler), copy(self._queryset.query)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        if plan := self._plan:
            compiler.as_sql = lambda: (plan.call_on(compiler.connection), values)
        else:
            compiler.as_sql = lambda: (self.sql, self.parameters(values))
        query.get_compiler = lambda using: compiler
        queryset = object.__new__(type(self._queryset))
        vars(queryset).update(vars(self._queryset), _query=query, _db=DEFAULT_DB_ALIAS)
        return Rows(queryset)


def _take_apart(argument: Any, values: list[Any]) -> Shape:
    """Add the argument's parameters to `values`, and return what else the SQL depends on."""
    if argument is None or isinstance(argument, (bool, type)):
        return ("fixed", argument)
    if isinstance(argument, (int, str)):
        values.append(argument)
        return ("number",) if isinstance(argument, int) else ("text",)
    if isinstance(argument, Model):
        values.append(argument.pk)
        return ("row", type(argument))
    if isinstance(argument, datetime):
        values.append(connection.ops.adapt_datetimefield_value(argument))
        return ("time",)
    if isinstance(argument, Collection):
        return ("many", *[_take_apart(each, values) for each in dict.fromkeys(argument)])
    names = ("campaign", "member", "is_gm", *("character_ids", "party_ids") * (not argument.is_gm))
    return ("viewer", *[(name, _take_apart(getattr(argument, name), values)) for name in names])


def _blank(shape: Shape, numbers: Iterator[int], blanks: list[Any]) -> Any:
    """A stand-in for arguments of that shape. Reading any other part of it raises an error."""
    kind, *parts = shape
    if kind == "fixed":
        return parts[0]
    if kind == "many":
        return [_blank(part, numbers, blanks) for part in parts]
    if kind == "viewer":
        return SimpleNamespace(**{name: _blank(part, numbers, blanks) for name, part in parts})
    if kind == "time":
        moment = _BLANK_MOMENT + timedelta(days=next(numbers))
        blanks.append(connection.ops.adapt_datetimefield_value(moment))
        return moment
    number = _FIRST_BLANK + 1000 * next(numbers)
    blanks.append(str(number) if kind == "text" else number)
    if kind == "row":
        return parts[0].from_db(DEFAULT_DB_ALIAS, [parts[0]._meta.pk.attname], [number])
    return blanks[-1]
