"""Each route's number of queries is pinned, and doesn't grow with the campaign."""
import json
import os
import re
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.cast import Cast
from tests.walk.routes import AREAS, walk_of
from tests.walk.visitors import Visitors, rolled_back


@pytest.mark.parametrize("area", AREAS)
def test_query_counts_are_pinned_and_flat(db, area):
    cast = Cast()
    routes = [route for route in walk_of(area, cast).routes if route.in_campaign]
    visitors = Visitors(cast, Cast("Elsewhere"))
    small = _counts(routes, visitors)

    for number in range(12):
        cast.add_character(f"Extra {number}", cast.add_member(f"Player {number}"))
    getattr(AREAS[area], "grow", lambda cast: None)(cast)

    assert _counts(routes, visitors) == small
    pins = Path(__file__).parent / "queries" / f"{area}.json"
    if os.environ.get("PIN_QUERIES"):
        pins.write_text(json.dumps(small, indent=1, sort_keys=True) + "\n")
    assert small == json.loads(pins.read_text())


def _counts(routes, visitors):
    counts = {}
    for route in routes:
        visitor = visitors.typical(route)
        # The first request fills the cache of definitions.
        for _ in range(2):
            with rolled_back(), CaptureQueriesContext(connection) as queries:
                visitor.send(route)
        pattern = re.sub(r"\(\?P<\w+>.*?\)|<.*?>", "_", route.pattern)
        made = sum("SAVEPOINT" not in query["sql"] for query in queries)
        counts.setdefault(f"{route.method} {pattern.rstrip('$')}", []).append(made)
    return {name: made[0] if len(made) == 1 else made for name, made in counts.items()}
