"""The backups of SQLite that nobody has to ask for."""
from django.utils import timezone

from campaign.models.accounts import User
from campaign.site.backups import sqlite
from campaign.site.backups.files import DRAFT_SUFFIX
from campaign.site.locks import backing_up_alone

DAILY_BACKUPS_KEPT = 14
MIGRATION_BACKUPS_KEPT = 5


@backing_up_alone()
def back_up_daily() -> None:
    """Counted, not aged, so that a laptop that was shut for a month keeps its backups."""
    todays = sqlite.backup_folder().glob(f"daily-{timezone.now():%Y-%m-%d}-*.sqlite3")
    # An empty site's backups would push out the ones that could refill it.
    if not any(todays) and User.objects.exists():
        _back_up("daily", keep=DAILY_BACKUPS_KEPT)


def back_up_before_migrating() -> None:
    _back_up("before-migration", keep=MIGRATION_BACKUPS_KEPT)


def _back_up(occasion: str, keep: int) -> None:
    sqlite.back_up(sqlite.new_backup_path(occasion))
    folder = sqlite.backup_folder()
    surplus = sorted(folder.glob(f"{occasion}-*.sqlite3"))[:-keep]
    for file in [*surplus, *folder.glob(f"{occasion}-*{DRAFT_SUFFIX}*")]:
        file.unlink(missing_ok=True)
