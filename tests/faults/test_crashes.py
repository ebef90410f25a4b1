"""Blows to a site that is in use. `Load` checks that no write was lost or doubled."""
import random
import resource
import signal
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

from tests.faults.load import Load
from tests.faults.soak import SEED, times
from tests.support.clients import Client
from tests.support.installations import query
from tests.support.processes import wait_until
from tests.support.seeding import day_of, make_days_due

CLIENTS = 6
BACKLOG_DAYS = 12


@contextmanager
def in_play(site, server):
    with Load(site.ids, [server], CLIENTS) as load:
        yield load
    site.run("audit")


def hurry(site):
    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.faults.hurried_settings"


def strike(site, load, blows):
    """Each blow falls while clients write and the jobs work through a backlog of days."""
    choices = random.Random(SEED)
    quiet_day = partial(day_of, site, site.ids.unvisited)
    for blow in blows:
        today = make_days_due(site, site.ids.unvisited, BACKLOG_DAYS)
        moment = today - choices.randint(BACKLOG_DAYS // 2, BACKLOG_DAYS - 1)
        wait_until(lambda moment=moment: quiet_day() >= moment)
        time.sleep(choices.uniform(0, 0.05))
        blow()
        load.wait_for(5)
        assert wait_until(lambda today=today: quiet_day() >= today) and quiet_day() == today


def kill(process):
    process.kill()
    process.start()


def test_the_embedded_server_is_killed(seeded):
    hurry(seeded)
    server = seeded.serve()
    with in_play(seeded, server) as load:
        strike(seeded, load, [partial(kill, server)] * times(3, soak=100))
    assert set(load.failures) == {None}
    assert "Traceback" not in server.log
    assert query(seeded, "PRAGMA integrity_check") == [("ok",)]


def test_each_part_of_the_scaled_set_up_is_struck(scaled, postgres, redis):
    hurry(scaled)
    parts = [scaled.serve(wait=False), scaled.worker(wait=False), scaled.beat(wait=False)]
    server, worker, beat = (part.wait_until_ready() for part in parts)

    def take_redis_away():
        redis.kill()
        failures = len(load.failures)
        load.wait_for(20)
        assert len(load.failures) == failures
        redis.start()

    def take_postgres_away(stop_signal):
        postgres.stop(stop_signal)
        try:
            health = server.health()
        finally:
            postgres.start()
        assert (health.status_code, health.json()["database"]) == (503, "down")

    kills = [partial(kill, server), partial(kill, worker)] * times(1, soak=50)
    # At SIGQUIT, PostgreSQL ends as in a crash, and starts with recovery.
    outages = [partial(take_postgres_away, how) for how in (signal.SIGINT, signal.SIGQUIT)]
    others = [take_redis_away, partial(kill, beat), *outages] * times(1, soak=5)
    blows = kills + others
    random.Random(SEED).shuffle(blows)
    with in_play(scaled, server) as load:
        # A last round with no blow shows that the jobs came back from the one before it.
        strike(scaled, load, [*blows, lambda: None])
    assert server.health().json() == {"database": "ok", "scheduler": "ok"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_the_disk_fills_and_is_cleared(seeded):
    hurry(seeded)
    server = seeded.serve()
    _, most = unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    limit_files = partial(resource.prlimit, server.popen.pid, resource.RLIMIT_FSIZE)
    player = Client(server, seeded.ids, seeded.ids.player_token)
    choices = random.Random(SEED)

    def run_out_of_space():
        written = (seeded.data_dir / "daybook.sqlite3-wal").stat().st_size
        failures = len(load.failures)
        # The cap falls in the middle of some write, and then leaves room for none.
        for cap in (choices.randrange(written // 2, written), 0):
            limit_files((cap, most))
            failures += CLIENTS
            wait_until(lambda failures=failures: len(load.failures) >= failures)
        assert player.read(f"characters/{seeded.ids.wren}/")["name"] == "Wren"
        limit_files(unlimited)

    with in_play(seeded, server) as load:
        strike(seeded, load, [run_out_of_space] * times(2, soak=20))
    assert set(load.failures) == {500}
    assert query(seeded, "PRAGMA integrity_check") == [("ok",)]


def test_a_backup_that_runs_out_of_space_says_so_and_spoils_nothing(seeded):
    earlier = seeded.folder / "copy"
    earlier.write_text("an earlier backup")
    cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100_000, 100_000))

    result = seeded.run("backup", earlier, "--force", check=False, preexec_fn=cap)

    assert result.returncode == 1 and result.stderr.startswith("CommandError: Can't back up")
    assert [file.read_text() for file in seeded.folder.glob("copy*")] == ["an earlier backup"]
