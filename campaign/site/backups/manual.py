"""`daybook backup` and `daybook restore`, on either database."""
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.models import F

from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, DayMode
from campaign.site.backups import postgresql, sqlite
from campaign.site.locks import nobody_serving

_BACK_UP = {"sqlite": sqlite.back_up, "postgresql": postgresql.back_up}
_RESTORE = {"sqlite": sqlite.restore, "postgresql": postgresql.restore}


def back_up(file: Path, *, overwrite: bool) -> None:
    with _failing_plainly(f"Can't back up to {file}"):
        if file.resolve() == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError(f"{file} is the database itself. Name another file.")
        if file.exists() and not overwrite:
            raise CommandError(f"{file} exists. Add --force to replace it.")
        if Campaign._meta.db_table not in connection.introspection.table_names():
            raise CommandError("There is nothing to back up. Is the environment the server's?")
        _BACK_UP[connection.vendor](file)


def restore(file: Path, *, overwrite: bool) -> None:
    if not file.is_file():
        raise CommandError(f"There is no file {file}.")
    with _failing_plainly(f"Can't restore {file}"), nobody_serving():
        if not overwrite and _may_hold_data():
            raise CommandError("The database already holds data. Add --force to replace it.")
        _RESTORE[connection.vendor](file)
        _pause_schedules()


def _pause_schedules() -> None:
    """Or every day since the backup would end at once, with nobody there to play it."""
    scheduled = Campaign.objects.filter(day_mode=DayMode.SCHEDULED)
    scheduled.update(paused=True, next_day_end=None, due_at=F("work_due_at"))


def _may_hold_data() -> bool:
    try:
        is_migrated = Campaign._meta.db_table in connection.introspection.table_names()
        return is_migrated and (User.objects.exists() or Campaign.objects.exists())
    except DatabaseError:
        return True


@contextmanager
def _failing_plainly(lead: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError) as error:
        raise CommandError(f"{lead}: {getattr(error, 'strerror', None) or error}") from error
