"""A backup of PostgreSQL is an archive in pg_dump's custom format."""
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from campaign.site.backups.files import written_whole


def back_up(file: Path) -> None:
    with written_whole(file) as draft:
        _run("pg_dump", _database_option(), "--format=custom", f"--file={draft}")


def restore(file: Path) -> None:
    """One transaction, so a failure leaves the present data as it was."""
    archive = str(file.resolve())
    if " campaign_campaign " not in _run("pg_restore", "--list", archive):
        raise CommandError(f"{file} isn't a backup of Daybook on PostgreSQL.")
    # pg_restore's own --clean would leave the tables that are newer than the backup.
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    with tempfile.TemporaryDirectory() as folder:
        script = f"--file={Path(folder) / 'restore.sql'}"
        _run("pg_restore", "--no-owner", "--no-privileges", "--no-comments", script, archive)
        drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
        wholly = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        _run("psql", _database_option(), *wholly, *drops, script)


def _database_option() -> str:
    from psycopg2.extensions import make_dsn  # Installed only where PostgreSQL is used.

    # Other users of the machine can read arguments, so the password goes by the environment.
    return f"--dbname={make_dsn(**connection.get_connection_params() | {'password': None})}"


def _run(program: str, *arguments: str) -> str:
    if shutil.which(program) is None:
        raise CommandError(f"Can't find {program}. Install PostgreSQL's client programs.")
    password = connection.settings_dict["PASSWORD"]
    result = subprocess.run(
        [program, *arguments],
        env=os.environ | ({"PGPASSWORD": password} if password else {}),
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise CommandError(result.stderr.strip())
    return result.stdout
