import pytest
from hypothesis import settings

from campaign.site.audit import audit
from tests.support.cast import Cast

pytest_plugins = ["tests.support.prepared_checks", "tests.support.programs"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"installation", "seeded", "postgres", "redis"} & set(item.fixturenames):
            item.add_marker("standalone")


@pytest.fixture
def cast(db):
    """A small campaign with a fixed cast, whose books must balance after every test."""
    cast = Cast()
    yield cast
    assert audit(cast.campaign) == []
