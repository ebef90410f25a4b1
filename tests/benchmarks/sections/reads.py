"""Pages, live fragments and the API's reads: straight after a write, and then repeated."""
from collections import defaultdict
from statistics import median

from tests.benchmarks.figures import Table, in_bare_views, judged, unit_of, with_spread
from tests.benchmarks.routes import api, pages
from tests.benchmarks.stores import TITLES

SETS = ["small", "large", "old"]
REPEATS = 3
MOST_AGEING = 1.2
TARGET = (
    "Bare views when repeated / after a write, then (median / p95 in ms). Targets: 10 bare views,"
    " a p95 within 3 medians, and at most 20% slower with ten times the history."
)


def main_pages(bench):
    yield _table(bench, "The sheet, the dashboard and the roster", pages.MAIN, usual_rounds=30)
    yield _table(bench, "Live fragments", pages.FRAGMENTS, usual_rounds=5)


def others(bench):
    yield _table(bench, "Other pages", pages.OTHERS, usual_rounds=5)
    yield _table(bench, "API reads", api.READS, usual_rounds=5)


def _table(bench, title, reads, usual_rounds):
    stages, bare, rows = [bench.stage(name) for name in SETS], [], []
    for read in reads:
        for role in read.roles:
            if bench.wants(read.label(role)):
                rows.append(
                    [read.label(role), *_row(bench, stages, read, role, usual_rounds, bare)]
                )
    unit = unit_of(bare) if bare else ""
    table = Table(title, f"{TARGET} {unit}", "", *map(TITLES.get, SETS), "Ten years / one")
    for row in rows:
        table.add(*row)
    return table


def _row(bench, stages, read, role, usual_rounds, all_bare):
    bare, fresh, repeated = [], defaultdict(list), defaultdict(list)
    for stage in stages:
        stage.change_something()
        read.time(stage, role)
    for _ in bench.rounds(usual_rounds):
        for stage in stages:
            stage.change_something()
            fresh[stage].append(read.time(stage, role))
            repeated[stage] += [read.time(stage, role) for _ in range(REPEATS)]
        bare += bench.time_bare_views()
    all_bare += bare
    both = [fresh[stage] + repeated[stage] for stage in stages]
    for stage, samples in zip(stages, both):
        views = (in_bare_views(each[stage], bare) for each in (repeated, fresh))
        yield f"{' / '.join(views)} ({with_spread(samples)})"
    ageing = median(both[SETS.index("old")]) / median(both[SETS.index("small")])
    yield judged(f"{ageing - 1:+.0%}", ageing <= MOST_AGEING)
