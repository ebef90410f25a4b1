"""PostgreSQL, Redis, and Celery's own processes."""
import re
import shlex
import sys

import pytest
import requests

from tests.support.installations import CHECKOUT, Server
from tests.support.processes import free_port, wait_until
from tests.support.seeding import day_numbers, make_day_due, seed


@pytest.fixture
def scaled(installation, postgres, redis):
    installation.environment |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    return installation


def documented_commands():
    section = (CHECKOUT / "docs/hosting.md").read_text().partition("## The scaled set-up")[2]
    return map(shlex.split, re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines())


def test_beat_and_a_worker_end_a_day_and_outlive_redis(scaled, redis):
    server = scaled.serve()
    seed(scaled)
    make_day_due(scaled)
    scaled.beat()
    assert day_numbers(scaled) == [1]
    assert server.health().json()["scheduler"] == "late"

    scaled.worker()
    wait_until(lambda: day_numbers(scaled) == [2])

    redis.kill()
    make_day_due(scaled)
    assert server.health().json() == {"database": "ok", "scheduler": "ok"}
    redis.start()
    wait_until(lambda: day_numbers(scaled) == [3])
    scaled.run("audit")


def test_the_documented_commands_make_one_site(scaled):
    servers = []
    for program, *arguments in documented_commands():
        if program == "daybook":
            port = free_port()
            servers.append(scaled.launch([*scaled.daybook, *arguments[:-1], port], Server))
            servers[-1].url = f"http://127.0.0.1:{port}"
        else:
            scaled.launch([sys.executable, "-m", program, *arguments])
    one, other = (server.wait_until_ready() for server in servers)
    cast = seed(scaled)

    url = f"{other.url}/c/{cast['campaign']}/stream/?topics=wallet"
    with requests.get(url, cookies=cast["cookies"], stream=True, timeout=60) as stream:
        lines = stream.iter_lines(chunk_size=1, decode_unicode=True)
        # A stream that names no event to start from is first told to refetch everything.
        assert "data: *" in lines
        purchase = requests.post(
            f"{one.url}/api/v1/campaigns/{cast['campaign']}/purchases/",
            json={"character": cast["character"], "item": cast["rope"]},
            headers={"Authorization": f"Bearer {cast['token']}"},
        )
        assert purchase.status_code == 201, purchase.text
        assert "data: wallet" in lines

    make_day_due(scaled)
    wait_until(lambda: day_numbers(scaled) == [2])
    assert [process.is_running for process in scaled.processes] == [True] * 5
    scaled.run("audit")
