"""SQLite for many threads: writers queue up instead of failing with "database is locked"."""
import sqlite3
import threading
from typing import Any

from django.core import checks
from django.db import OperationalError
from django.db.backends.sqlite3 import base

WAIT_SECONDS = 30
# SQLite's own waiting polls, which starves some threads when the server is saturated.
_writer = threading.Lock()


@checks.register()
def check_sqlite_version(**options: Any) -> list[checks.CheckMessage]:
    if sqlite3.sqlite_version_info >= (3, 35):
        return []
    problem = f"Daybook needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}."
    hint = "Use a Python with a newer SQLite, or PostgreSQL by setting DATABASE_URL."
    return [checks.Error(problem, hint=hint, id="daybook.E001")]


class DatabaseWrapper(base.DatabaseWrapper):
    is_writer = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        connection: sqlite3.Connection = super().get_new_connection(
            {**conn_params, "timeout": WAIT_SECONDS}
        )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # Otherwise one large import leaves a log of its size on the disk for good.
        connection.execute("PRAGMA journal_size_limit = 16000000")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        if not _writer.acquire(timeout=WAIT_SECONDS):
            raise OperationalError("The database is too busy.")
        self.is_writer = True
        try:
            # A deferred transaction that reads first can't wait for the write lock later.
            self.cursor().execute("BEGIN IMMEDIATE")
        except BaseException:
            self._let_others_write()
            raise

    def commit(self) -> None:
        super().commit()
        self._let_others_write()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._let_others_write()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._let_others_write()

    def _let_others_write(self) -> None:
        if self.is_writer:
            self.is_writer = False
            _writer.release()
