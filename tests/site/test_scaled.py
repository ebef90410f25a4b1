"""PostgreSQL, Redis, and Celery's own processes."""
import re
import shlex
import sys

import requests
from celery import Celery

from tests.support.clients import Client
from tests.support.installations import CHECKOUT, Server
from tests.support.processes import free_port, wait_until
from tests.support.seeding import day_of, make_days_due


def documented_commands():
    section = (CHECKOUT / "docs/hosting.md").read_text().partition("## The scaled set-up")[2]
    return map(shlex.split, re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines())


def test_the_documented_commands_make_one_site_whose_beat_and_workers_end_a_day(scaled):
    ids, servers, celery_commands = scaled.ids, [], []
    today = make_days_due(scaled, ids.unvisited)
    for program, *arguments in documented_commands():
        if program == "daybook":
            port = free_port()
            servers.append(scaled.launch([*scaled.daybook, *arguments[:-1], port], Server))
            servers[-1].url = f"http://127.0.0.1:{port}"
        else:
            celery_commands.append([sys.executable, "-m", program, *arguments])
    one, other = (server.wait_until_ready() for server in servers)

    url = f"{other.url}/c/{ids.campaign}/stream/?topics=wallet"
    with requests.get(url, cookies=ids.cookies, stream=True, timeout=60) as stream:
        lines = stream.iter_lines(chunk_size=1, decode_unicode=True)
        # A stream that names no event to start from is first told to refetch everything.
        assert "data: *" in lines
        Client(one, ids).write("purchases/", character=ids.wren, item=ids.rope)
        assert "data: wallet" in lines

    # The servers run no jobs themselves.
    assert one.health().json()["scheduler"] == "late"
    assert day_of(scaled, ids.unvisited) == today - 1

    # What beat leaves in the queue while the workers are away must not hold them up.
    with Celery(broker=scaled.environment["REDIS_URL"], set_as_current=False) as earlier_beat:
        for _ in range(1000):
            earlier_beat.send_task("campaign.tasks.sweep", expires=0.1)
    for command in celery_commands:
        scaled.launch(command)
    wait_until(lambda: day_of(scaled, ids.unvisited) == today)
    wait_until(lambda: one.health().json()["scheduler"] == "ok")
    assert [process.is_running for process in scaled.processes] == [True] * 5
    scaled.run("audit")
