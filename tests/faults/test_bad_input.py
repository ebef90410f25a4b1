"""Bad values in every field and query parameter get a clear refusal, and never a crash."""
import sys
from random import Random
from traceback import format_exception

import pytest

from campaign.refusals import PROBLEM_TYPE
from tests.faults.bad_values import spoiled_requests
from tests.faults.soak import SEED, times
from tests.support.cast import Cast
from tests.walk.routes import AREAS, walk_of
from tests.walk.visitors import Visitors, rolled_back

CASES_PER_ROUTE = times(3, soak=sys.maxsize)


@pytest.mark.parametrize("area", AREAS)
def test_bad_values_are_refused_with_a_cause_or_do_no_harm(db, settings, area):
    settings.DAYBOOK_API_RATE = "100000/s"
    walk, random = walk_of(area, Cast()), Random(SEED)
    visitors = Visitors(walk.cast, Cast("Elsewhere"))
    faults = []

    for route in {(each.method, each.pattern): each for each in walk.routes}.values():
        visitor = visitors.typical(route)
        cases = list(spoiled_requests(route, visitor))
        for label, case in random.sample(cases, min(len(cases), CASES_PER_ROUTE)):
            if fault := _fault(visitor, case):
                faults.append(f"{route.method} {route.pattern} with {label}: {fault}")

    assert not faults, "\n".join(sorted(faults))


def _fault(visitor, route):
    try:
        with rolled_back():
            response = visitor.send(route)
            content = response.getvalue()
    except Exception as error:
        return ascii("".join(format_exception(error, limit=-1)))[:400]
    if response.status_code < 400:
        return None
    if response["Content-Type"] == PROBLEM_TYPE:
        has_cause = response.json()["code"] and response.json()["detail"]
    else:
        has_cause = not route.is_api and (b"<h1" in content or b'role="alert"' in content)
    return None if has_cause and response.status_code < 500 else response.status_code
