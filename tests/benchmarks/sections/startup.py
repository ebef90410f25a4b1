"""How soon the embedded server answers, and the memory that it keeps."""
import time
from statistics import median

from tests.benchmarks.figures import Table, judged
from tests.benchmarks.routes.pages import MAIN
from tests.benchmarks.stores import TITLES
from tests.benchmarks.usage import peak_megabytes

SETS = ["small", "large"]
MOST_SECONDS, MOST_MEGABYTES = 2, 150


def run(bench):
    target = (
        "Until `/healthz` answers. The peak covers the server's whole life, with the sections"
        " above. Targets: 2 s and 150 MB."
    )
    table = Table("Start-up and memory", target, "", "Ready, s", "Peak, MB")
    with bench.store.install(bench.new_folder()) as empty:
        server = empty.serve(wait=False)
        _add(
            table,
            "First start, with migrations",
            _seconds(server.wait_until_ready),
            peak_megabytes(server),
        )
    for name in SETS:
        stage, starts = bench.stage(name), []
        for read in MAIN:
            read.time(stage, read.roles[0])
        peak = peak_megabytes(stage.server)
        for _ in bench.rounds(3):
            stage.server.stop()
            starts.append(_seconds(stage.server.start))
        _add(table, TITLES[name], median(starts), peak)
    yield table


def _seconds(work):
    began = time.monotonic()
    work()
    return time.monotonic() - began


def _add(table, label, seconds, peak):
    ready = judged(f"{seconds:.2f}", seconds <= MOST_SECONDS)
    table.add(label, ready, judged(f"{peak:.0f}", peak < MOST_MEGABYTES))
