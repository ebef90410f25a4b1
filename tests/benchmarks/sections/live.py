"""Open pages: what they cost while nothing happens, and how soon they show a roll."""
import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import cycle, islice
from statistics import median
from urllib.parse import urlencode

from tests.benchmarks.callers import Person
from tests.benchmarks.figures import Table, judged, p95
from tests.benchmarks.sections.writes import ROLL, latest_event, undo
from tests.benchmarks.stores import TITLES
from tests.benchmarks.usage import share_of_a_core

SETS = ["small", "large"]
IDLE_PAGES = 1_000
# One whole period of the streams' pings.
IDLE_SECONDS = 20
MOST_CPU, MOST_SECONDS = 0.02, 0.3


class OpenSheet:
    """Does what the page's script does."""

    def __init__(self, stage, session, character):
        self.pages = Person(stage.server.url, stage.ids, session).pages
        self.path = f"characters/{character}/"
        page = self.pages.get(self.path, "Rumour 49")
        topics = set(" ".join(re.findall(r'data-topics="([^"]*)"', page.text)).split())
        query = {"after": page.headers["Daybook-Event"], "topics": ",".join(topics)}
        self.stream_path = self.pages.path(f"stream/?{urlencode(query)}")

    def listen(self, stack):
        connection = HTTPConnection(self.pages.url.removeprefix("http://"), timeout=60)
        stack.enter_context(closing(connection))
        connection.request("GET", self.stream_path, headers=self.pages.headers)
        self.stream = stack.enter_context(connection.getresponse())
        assert self.stream.readline() == b"event: ready\n"

    def catch_up(self, after):
        """The moment at which it has the clocks as they are after that event."""
        for line in self.stream:
            if line == b"event: changed\n":
                topics = self.stream.readline().decode().removeprefix("data:").strip()
                if int(self.stream.readline().removeprefix(b"id:")) > after:
                    self.pages.get(self.path, "Rumour 49", {"Daybook-Topics": topics})
                    return time.perf_counter()
        raise AssertionError("The stream ended.")


def run(bench):
    target = "From sending a roll until each of 50 players has refetched their sheet's regions."
    table = Table("A roll's reach", f"{target} Target: 300 ms at p95.", "", "Median, ms", "p95, ms")
    for name in SETS:
        delays = _delays(bench, bench.stage(name))
        tail = judged(f"{p95(delays) * 1000:,.0f}", p95(delays) <= MOST_SECONDS)
        table.add(TITLES[name], f"{median(delays) * 1000:,.0f}", tail)
    yield table

    stage = bench.stage("small")
    alone, watched = share_of_a_core(stage.server, IDLE_SECONDS), _idle_share(stage)
    target = "The server's share of a core. Target: the pages cost under 2%."
    table = Table("Idle pages", target, "With none open", f"With {IDLE_PAGES:,}", "Their cost")
    cost = judged(f"{watched - alone:.1%}", watched - alone < MOST_CPU)
    table.add(f"{alone:.1%}", f"{watched:.1%}", cost)
    yield table


def _delays(bench, stage):
    sheets, rounds = [OpenSheet(stage, **player) for player in stage.crowd], []
    with ExitStack() as stack, ThreadPoolExecutor(len(sheets)) as threads:
        for sheet in sheets:
            sheet.listen(stack)
        for _ in ["warming up", *bench.rounds(8)]:
            before = latest_event(stage)
            arrivals = [threads.submit(sheet.catch_up, before) for sheet in sheets]
            # So that rolls fall anywhere between the server's polls.
            time.sleep(random.uniform(0.1, 0.2))
            began = time.perf_counter()
            stage.people.player.api.post(ROLL.api.path, ROLL.api.expected, ROLL.api.fields)
            rounds.append([arrival.result() - began for arrival in arrivals])
            undo(stage, ROLL.event_type, after=before)
    return [delay for delays in rounds[1:] for delay in delays]


def _idle_share(stage):
    sheets = [OpenSheet(stage, **player) for player in stage.crowd]
    with ExitStack() as stack:
        for sheet in islice(cycle(sheets), IDLE_PAGES):
            sheet.listen(stack)
        share = share_of_a_core(stage.server, IDLE_SECONDS)
        assert all(b"event: ping\n" in sheet.stream for sheet in sheets)
    return share
