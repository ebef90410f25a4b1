"""Has PostgreSQL keep a prepared query's plan, since making one costs it more than running it."""
import re
from datetime import datetime
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from django.db.backends.base.base import BaseDatabaseWrapper

_TYPES = {int: "bigint", str: "text", datetime: "timestamptz"}
_numbers = count()
# A plan lasts as long as the driver's connection, whatever becomes of the transaction.
_kept: WeakKeyDictionary[object, set[str]] = WeakKeyDictionary()


class Plan:
    def __init__(self, sql: str, constants: list[Any], blanks: list[Any]) -> None:
        self._name = f"daybook_{next(_numbers)}"
        slots = (f"${blanks.index(each) + 1}" if each in blanks else "%s" for each in constants)
        self._constants = tuple(each for each in constants if each not in blanks)
        types = _in_brackets([_TYPES[type(blank)] for blank in blanks])
        # Constants stay in the text, so that the planner can match them to partial indexes.
        body = re.sub("%.", lambda mark: next(slots) if mark[0] == "%s" else mark[0], sql)
        self._preparation = f"PREPARE {self._name}{types} AS {body}"
        self._call = f"EXECUTE {self._name}{_in_brackets(['%s'] * len(blanks))}"

    def call_on(self, connection: BaseDatabaseWrapper) -> str:
        """SQL that runs the query there, and takes a value for each blank."""
        connection.ensure_connection()
        names = _kept.setdefault(connection.connection, set())
        if self._name not in names:
            with connection.wrap_database_errors, connection.connection.cursor() as cursor:
                cursor.execute(self._preparation, self._constants)
            names.add(self._name)
        return self._call


def _in_brackets(items: list[str]) -> str:
    return f"({', '.join(items)})" if items else ""
