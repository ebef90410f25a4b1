"""A rule set that is switched off takes no commands, by any route."""
import pytest

from campaign.models.campaigns import RuleSet
from tests.support.cast import Cast
from tests.walk.routes import walk_of
from tests.walk.visitors import Visitors, rolled_back

SWITCHES = {
    "trade": [RuleSet.TOKEN],
    "clocks": [RuleSet.DICE],
    "exp": [RuleSet.DICE],
    "checks": [RuleSet.TOKEN, RuleSet.DICE],
}


@pytest.mark.parametrize("area", SWITCHES)
def test_every_write_is_refused(db, area):
    walk = walk_of(area, Cast())
    visitors = Visitors(walk.cast, Cast("Elsewhere"))
    walk.cast.configure(**{rules.value: False for rules in SWITCHES[area]})

    faults = []
    for route in walk.routes:
        if route.method != "GET":
            with rolled_back():
                status = visitors.typical(route).send(route).status_code
            # A form that offers only the choices of the sets in play finds the input malformed.
            if status not in (400, 409):
                faults.append(f"{route.method} {route.path}: {status}")

    assert not faults, "\n".join(faults)
