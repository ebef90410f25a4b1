"""Checking one value against its model field, and making it ready for the database."""
import json
from base64 import b64decode
from collections.abc import Callable, Mapping
from datetime import datetime, time
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import connection, models
from django.db.backends.base.operations import BaseDatabaseOperations
from django.utils.dateparse import parse_datetime

from campaign import limits
from campaign.site.archive.shapes import Shape, flag, one_of, storable, text, whole
from campaign.site.archive.tables import Table

Cell = Callable[[Any], Any]
# Far enough from the calendar's ends for any arithmetic.
YEARS = range(1970, 9000)


class Unfit(Exception):
    """Says what is wrong with a value or a row."""


def cells_of(table: Table, sizes: Mapping[str, int]) -> dict[str, Cell]:
    cells = {}
    for name, field in table.fields.items():
        if target := table.references.get(name):
            cell = _checked(whole(1, sizes.get(target, 0)), f"the id of one of the file's {target}")
        else:
            cell = _cell(field)
        cells[name] = _or_null(cell) if field.null else cell
    return cells


def _cell(field: Any) -> Cell:
    if isinstance(field, models.BooleanField):
        return _checked(flag, "true or false")
    if isinstance(field, models.IntegerField):
        lowest, highest = _range(field)
        return _checked(whole(lowest, highest), f"a whole number from {lowest:,} to {highest:,}")
    if field.choices:
        choices = [key for key, _ in field.choices] + [""] * field.blank
        return _checked(one_of(choices), f"one of {json.dumps(choices)}")
    if isinstance(field, (models.CharField, models.TextField)):
        most: Any = field.max_length
        return _checked(lambda v: text(v) and len(v) <= most, f"text of up to {most:,} characters")
    return _CONVERTED[type(field)]


def _range(field: Any) -> tuple[int, int]:
    # SQLite's fields have no range of their own, and its archives must fit PostgreSQL too.
    ranges = BaseDatabaseOperations.integer_field_ranges
    lowest, highest = ranges[field.get_internal_type()]
    # Short of the column's ends, so that the database can still add to a value.
    most = limits.AMOUNT if isinstance(field, models.BigIntegerField) else 10**9
    lowest, highest = max(lowest, -most), min(highest, most)
    for validator in field.validators:
        if isinstance(validator, MinValueValidator):
            lowest = max(lowest, validator.limit_value)
        elif isinstance(validator, MaxValueValidator):
            highest = min(highest, validator.limit_value)
    return lowest, highest


def _or_null(cell: Cell) -> Cell:
    return lambda value: None if value is None else cell(value)


def _checked(fits: Shape, meant: str) -> Cell:
    def cell(value: Any) -> Any:
        if not fits(value):
            raise Unfit(f"should be {meant}")
        return value

    return cell


def _converted(convert: Cell, meant: str) -> Cell:
    def cell(value: Any) -> Any:
        try:
            return convert(value)
        except (TypeError, ValueError):
            raise Unfit(f"should be {meant}") from None

    return cell


def moment_of(value: str) -> datetime:
    moment = parse_datetime(value)
    if moment is None or moment.tzinfo is None or moment.year not in YEARS:
        raise ValueError
    return moment


def _moment(value: str) -> Any:
    return connection.ops.adapt_datetimefield_value(moment_of(value))


def _time_of_day(value: str) -> str:
    if (parsed := time.fromisoformat(value)).tzinfo:
        raise ValueError
    return str(parsed)


def _json(value: Any) -> str:
    if not isinstance(value, (dict, list)) or not storable(value):
        raise ValueError
    return json.dumps(value)


_CONVERTED: dict[type, Cell] = {
    models.DateTimeField: _converted(_moment, "a time such as 2022-07-01T18:30:00+00:00"),
    models.TimeField: _converted(_time_of_day, "a time of day such as 04:00:00"),
    models.JSONField: _converted(_json, "a shallow list or object of plain text and numbers"),
    models.BinaryField: _converted(lambda value: b64decode(value, validate=True), "base64"),
}
