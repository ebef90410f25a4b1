import gc

import pytest
from hypothesis import settings

from campaign.site.audit import audit
from tests.support.cast import Cast

pytest_plugins = ["tests.support.prepared_checks", "tests.support.programs"]

# These bring a database of their own, or test the browser or the schema rather than the queries.
ONE_PASS_FIXTURES = {"installation", "seeded", "postgres", "redis", "chromium", "document"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if ONE_PASS_FIXTURES & set(item.fixturenames) and not item.get_closest_marker("each_pass"):
            item.add_marker("one_pass")


def pytest_collection_finish():
    # What is loaded by now lasts the whole run, so the collector needn't keep searching it.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def cast(db):
    """A small campaign with a fixed cast, whose books must balance after every test."""
    cast = Cast()
    yield cast
    assert audit(cast.campaign) == []
