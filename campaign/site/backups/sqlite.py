"""A backup of SQLite is a database file of its own."""
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from campaign.site.backups.files import written_whole


def back_up(file: Path) -> None:
    with written_whole(file) as draft, connection.cursor() as cursor:
        # Reads one snapshot, and keeps no writer waiting.
        cursor.execute("VACUUM INTO %s", [str(draft)])


def restore(file: Path) -> None:
    live = Path(connection.settings_dict["NAME"])
    connection.close()
    with written_whole(live) as draft:
        shutil.copyfile(file, draft)
        if not _is_sound(draft):
            raise CommandError(f"{file} is damaged, or isn't a backup of Daybook on SQLite.")
        # Moved rather than backed up, since it may be too damaged to read.
        replaced = new_backup_path("before-restore")
        for suffix in ("", "-wal", "-shm"):
            if Path(f"{live}{suffix}").exists():
                shutil.move(f"{live}{suffix}", f"{replaced}{suffix}")


def backup_folder() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def new_backup_path(occasion: str) -> Path:
    return backup_folder() / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"


def _is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as backup:
            backup.execute("SELECT 1 FROM campaign_campaign")
            return backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False
