"""Sheets a second, and the weight of the sheet's scripts and styles."""
import re
import subprocess
from pathlib import Path
from statistics import median

from tests.benchmarks.figures import Table, judged
from tests.benchmarks.routes.pages import SHEET
from tests.benchmarks.stores import TITLES
from tests.benchmarks.usage import wait_until_idle
from tests.support.processes import find_program

SETS = ["small", "large"]
CLIENTS, SECONDS = 16, 2
LEAST_SHARE = 0.1
MOST_KILOBYTES = 96


def throughput(bench):
    target = f"{CLIENTS} clients and two server processes. Target: 10% of the bare view's rate."
    table = Table("Sheets a second", target, "", "Sheets", "Bare views", "Share")
    for name in SETS:
        stage, bare = bench.stage(name), bench.bare
        second, player = stage.site.serve(), stage.people.player.pages
        wait_until_idle(second)
        urls = [server.url + player.path(SHEET.path) for server in (stage.server, second)]
        _rate(urls, player, SHEET.expected)
        rounds = [
            (_rate(urls, player, SHEET.expected), _rate([bare.url] * 2, bare, "visitor"))
            for _ in bench.rounds(2)
        ]
        second.stop()
        sheets, views = map(median, zip(*rounds))
        share = judged(f"{sheets / views:.1%}", sheets / views >= LEAST_SHARE)
        table.add(TITLES[name], f"{sheets:,.0f}", f"{views:,.0f}", share)
    yield table


def _rate(urls, caller, expected):
    """By wrk, since a client in Python would take its cores from the servers."""
    command = [find_program("wrk"), "-t1", f"-c{CLIENTS // len(urls)}", f"-d{SECONDS}s"]
    command += ["--timeout=30s", "-s", Path(__file__).with_name("expect.lua")]
    command += ["-H", f"Cookie: {caller.headers['Cookie']}"]
    runs = [
        subprocess.Popen([*command, url, "--", expected], stdout=subprocess.PIPE, text=True)
        for url in urls
    ]
    reports = [run.communicate()[0] for run in runs]
    assert all("Wrong answers: 0" in report for report in reports), reports
    return sum(float(re.search(r"Requests/sec:\s*(\S+)", report)[1]) for report in reports)


def assets(bench):
    player = bench.stage("small").people.player.pages
    page = player.get(SHEET.path, SHEET.expected).text
    table = Table("JS and CSS on the sheet", "Uncompressed. Target: 96 KB in all.", "File", "KB")
    paths = re.findall(r'<(?:script[^>]* src|link rel="stylesheet" href)="([^"]+)"', page)
    sizes = {path: len(player.get(path, "").body) / 1000 for path in paths}
    for path, size in sizes.items():
        table.add(f"`{Path(path).name}`", f"{size:.1f}")
    total = sum(sizes.values())
    table.add("In all", judged(f"{total:.1f}", 0 < total <= MOST_KILOBYTES))
    yield table
