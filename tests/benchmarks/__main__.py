"""Measure Daybook against its speed targets, and print the figures as Markdown."""
import argparse
import os
import platform
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.bench import Bench
from tests.benchmarks.sections import days, files, live, load, reads, startup, writes
from tests.benchmarks.stores import STORES

# Each with the data sets that it needs. Start-up is last, to see the memory that the others took.
SECTIONS = {
    "pages": (reads.main_pages, reads.SETS),
    "writes": (writes.run, writes.SETS),
    "reads": (reads.others, reads.SETS),
    "throughput": (load.throughput, load.SETS),
    "assets": (load.assets, ["small"]),
    "live": (live.run, live.SETS),
    "day": (days.one_campaign, days.SETS),
    "due": (days.many_campaigns, ["campaigns"]),
    "archive": (files.archive, ["old"]),
    "spreadsheets": (files.spreadsheets, ["small"]),
    "startup": (startup.run, startup.SETS),
}


def parse_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--databases", nargs="+", choices=STORES, default=list(STORES))
    parser.add_argument("--rounds", type=int, help="In place of each section's own number.")
    parser.add_argument("--only", default="", metavar="REGEX", help="Of pages, writes and reads.")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="Keep and reuse data sets.")
    return parser.parse_args()


def main():
    options, began = parse_options(), time.monotonic()
    # For a thousand open pages. The servers inherit it.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}.")
    with tempfile.TemporaryDirectory(prefix="daybook-bench-") as scratch:
        # PostgreSQL may run as a user of its own.
        os.chmod(scratch, 0o711)
        for database in options.databases:
            kept = (options.keep or Path(scratch, "sets")).resolve()
            with ExitStack() as stack:
                store = STORES[database](kept / database, stack)
                measure(Bench(store, Path(scratch, database), stack, options), options.sections)
    print(f"\n✗ marks a missed target. The run took {time.monotonic() - began:.0f} s.")


def measure(bench, sections):
    chosen = [SECTIONS[name] for name in SECTIONS if name in sections]
    bench.store.prepare({name for _, sets in chosen for name in sets})
    print(f"\n## {bench.store.title}", flush=True)
    for section, _ in chosen:
        for table in section(bench):
            print(f"\n{table}", flush=True)


main()
