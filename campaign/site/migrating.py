from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from campaign.site.backups import automatic
from campaign.site.locks import migrating_alone
from campaign.site.sqlite.planner import brief_planner


def migrate() -> None:
    """Bring the database up to date, even while other servers try the same."""
    try:
        with migrating_alone():
            _migrate()
            if connection.vendor == "sqlite":
                brief_planner()
    except DatabaseError as error:
        raise CommandError(f"Can't prepare the database: {error}") from error


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if connection.vendor == "sqlite" and executor.loader.applied_migrations:
        automatic.back_up_before_migrating()
    call_command("migrate", verbosity=0)
