import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from itertools import count
from threading import Event

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from campaign.models.accounts import User
from campaign.site.backups import automatic
from tests.support.clients import Client
from tests.support.installations import query
from tests.support.processes import wait_until
from tests.support.seeding import day_of, make_days_due

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite backs itself up")


def refusal(installation, *arguments):
    result = installation.run(*arguments, check=False)
    assert result.returncode == 1 and "Traceback" not in result.stderr, result.stderr
    return result.stderr


@pytest.mark.parametrize("seeded", ["sqlite", "postgresql"], indirect=True)
def test_a_backup_made_during_play_restores_whole_and_only_when_asked(seeded):
    site, file = seeded, seeded.folder / "copy"
    server = site.serve()
    gm = Client(server, site.ids)
    gm.write("end-day/", day=1)
    backed_up = Event()

    def end_days():
        for day in count(2):
            is_last = backed_up.wait(0.05)
            gm.write("end-day/", day=day)
            if is_last:
                return day + 1

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(end_days)
        try:
            site.run("backup", file)
        finally:
            backed_up.set()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "exists" in refusal(site, "backup", file)
    assert "in use" in refusal(site, "restore", file, "--force")

    server.kill()
    assert "already holds data" in refusal(site, "restore", file)
    (site.folder / "cut").write_bytes(file.read_bytes()[:-5000])
    refusal(site, "restore", "cut", "--force")
    assert day_of(site, site.ids.campaign) == playing.result()

    site.run("restore", file, "--force")
    assert 1 < day_of(site, site.ids.campaign) < playing.result()
    assert "2 campaigns: no breaches" in site.run("audit").stdout


@pytest.mark.parametrize("seeded", ["sqlite", "postgresql"], indirect=True)
def test_a_restored_campaign_arrives_paused(seeded):
    make_days_due(seeded, seeded.ids.campaign, 7)
    seeded.run("backup", "week-old")
    seeded.run("restore", "week-old", "--force")

    schedules = "SELECT day_mode, paused, next_day_end, due_at FROM campaign_campaign ORDER BY id"
    assert query(seeded, schedules) == [
        ("scheduled", True, None, None),
        ("manual", False, None, None),
    ]


def test_an_upgrade_is_backed_up_first_and_a_backup_replaces_a_ruined_database(seeded):
    seeded.run("migrate", "axes", "0007")
    server = seeded.serve()
    backups = seeded.data_dir / "backups"
    wait_until(lambda: list(backups.glob("daily-*.sqlite3")))
    server.stop()

    (before,) = backups.glob("before-migration-*")
    for leftover in seeded.data_dir.glob("daybook.sqlite3-*"):
        leftover.unlink()
    (seeded.data_dir / "daybook.sqlite3").write_text("ruined")
    seeded.run("restore", before, "--force")

    assert query(seeded, "SELECT count(*) FROM django_migrations WHERE app = 'axes'") == [(7,)]
    assert day_of(seeded, seeded.ids.campaign) == 1
    assert [file.read_text() for file in backups.glob("before-restore-*.sqlite3")] == ["ruined"]


@on_sqlite
def test_servers_that_share_a_database_make_one_daily_backup(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    User.objects.create(username="gail")

    def back_up(_):
        with closing(connection):
            automatic.back_up_daily()

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(back_up, range(8)))
    assert len(list(tmp_path.glob("backups/*"))) == 1


@on_sqlite
def test_one_backup_is_made_a_day_and_the_oldest_are_pruned(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    automatic.back_up_daily()
    assert not list(tmp_path.glob("backups/*"))

    User.objects.create(username="gail")
    first = timezone.now().replace(hour=0)
    for half_days in range(32):
        with time_machine.travel(first + timedelta(hours=12 * half_days)):
            automatic.back_up_daily()

    days = sorted(file.name[len("daily-") :][:10] for file in tmp_path.glob("backups/*"))
    assert days == [f"{first + timedelta(days=n):%Y-%m-%d}" for n in range(2, 16)]
