"""Locks between Daybook's processes. Each ends with its holder, however that ends."""
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.files import locks
from django.core.management import CommandError
from django.db import connection

# Any number would do, as long as every server uses it.
_MIGRATION_LOCK = 0xDA7B00C


@contextmanager
def migrating_alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _file_lock("migrating", locks.LOCK_EX):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


@contextmanager
def backing_up_alone() -> Iterator[None]:
    """For SQLite's automatic backups, each of which clears away the drafts that it finds."""
    with _file_lock("backing-up", locks.LOCK_EX):
        yield


@contextmanager
def serving() -> Iterator[None]:
    """Keeps a restore away. PostgreSQL itself knows who is using it."""
    if connection.vendor == "sqlite":
        with _file_lock("serving", locks.LOCK_SH):
            yield
    else:
        yield


@contextmanager
def nobody_serving() -> Iterator[None]:
    in_use = CommandError("The database is in use. Stop Daybook's servers and workers first.")
    if connection.vendor == "sqlite":
        with _file_lock("serving", locks.LOCK_EX | locks.LOCK_NB) as is_held:
            if not is_held:
                raise in_use
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone():
            raise in_use
    yield


@contextmanager
def _file_lock(purpose: str, flags: int) -> Iterator[bool]:
    with open(f"{connection.settings_dict['NAME']}.{purpose}.lock", "a+") as file:
        yield locks.lock(file, flags)
