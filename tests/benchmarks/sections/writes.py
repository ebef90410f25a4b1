"""The frequent writes, with their answers. Each is undone, so every round meets the same state."""
from collections import defaultdict
from typing import NamedTuple

from tests.benchmarks.figures import Table, in_bare_views, unit_of, with_spread
from tests.benchmarks.routes.pages import DASHBOARD, SHEET
from tests.benchmarks.stores import TITLES

SETS = ["small", "large"]
WREN = {"character": "{wren}"}


class Call(NamedTuple):
    path: str
    fields: dict
    expected: str
    # The page that a form is on.
    origin: str = ""


class Write(NamedTuple):
    name: str
    event_type: str
    form: Call
    api: Call
    role: str = "player"
    needs_roll: bool = False


ROLL = Write(
    "Roll",
    "roll.cast",
    Call("rolls/new/", WREN | {"clock": "{clock}"}, "Rumour 49", SHEET.path),
    Call("rolls/", {"clock": "{clock}", "rollers": [WREN]}, '"status":"open"'),
)
STEP = {"ability": "strength"}
WRITES = [
    Write(
        "Spend EXP",
        "score.raised",
        Call("characters/{wren}/raise-score/", STEP, "Raise Strength to 3", SHEET.path),
        Call("characters/{wren}/raise-score/", STEP, '"unspent"'),
    ),
    Write(
        "Buy",
        "purchase.made",
        Call("items/{torch}/buy/", WREN | {"quantity": 1}, 'id="purse"', "shop/"),
        Call("purchases/", WREN | {"item": "{torch}"}, "Torch"),
    ),
    Write(
        "Order",
        "order.placed",
        Call("items/{spear}/buy/", WREN, 'id="purse"', "shop/"),
        Call("orders/", WREN | {"item": "{spear}"}, '"status":"crafting"'),
    ),
    ROLL,
    Write(
        "Resolve",
        "roll.resolved",
        Call("rolls/{new_roll}/resolve/", {}, "Rumour 49", DASHBOARD.path),
        Call("rolls/{new_roll}/resolve/", {}, '"status":"resolved"'),
        role="gm",
        needs_roll=True,
    ),
    Write(
        "Attempt",
        "attempt.made",
        Call("checks/{check}/attempt/", WREN | {"tokens": 0}, "Search the quay", SHEET.path),
        Call("checks/{check}/attempts/", WREN | {"tokens": 0}, '"success"'),
    ),
]


def run(bench):
    stages, bare, rows = [bench.stage(name) for name in SETS], [], []
    for write in WRITES:
        for call in (write.form, write.api):
            label = f"{write.name}, from `{call.origin}`" if call.origin else f"{write.name}, API"
            if bench.wants(label):
                rows.append([label, *_row(bench, stages, write, call, bare)])
    target = (
        "Bare views, then (median / p95 in ms). Targets: 10 bare views, a p95 within 3 medians."
    )
    table = Table("Writes", f"{target} {unit_of(bare) if bare else ''}", "", *map(TITLES.get, SETS))
    for row in rows:
        table.add(*row)
    yield table


def _row(bench, stages, write, call, all_bare):
    bare, samples = [], defaultdict(list)
    for stage in stages:
        _time(stage, write, call)
    for _ in bench.rounds(20):
        for stage in stages:
            samples[stage].append(_time(stage, write, call))
        bare += bench.time_bare_views()
    all_bare += bare
    return [f"{in_bare_views(each, bare)} ({with_spread(each)})" for each in samples.values()]


def _time(stage, write, call):
    person, before = getattr(stage.people, write.role), latest_event(stage)
    if write.needs_roll:
        entered = {"clock": "{clock}", "rollers": [WREN | {"die": 10}]}
        stage.ids["new_roll"] = stage.people.gm.api.post("rolls/", "open", entered).json()["id"]
    if call.origin:
        answer = person.pages.submit(call.path, call.expected, call.fields, call.origin)
    else:
        answer = person.api.post(call.path, call.expected, call.fields)
    undo(stage, write.event_type, after=before)
    return answer.seconds


def latest_event(stage):
    answer = stage.people.gm.pages.get("cap/", "", {"Daybook-Topics": "nothing"})
    return int(answer.headers["Daybook-Event"])


def undo(stage, event_type, after):
    """There must be just one such event, which also shows that the write happened."""
    gm = stage.people.gm.api
    (event,) = gm.get(f"events/?after={after}&type={event_type}", event_type).json()["results"]
    gm.post(f"events/{event['id']}/undo/", "", {"reason": "A benchmark."})
