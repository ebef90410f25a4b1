import pytest
from django.db import connection

from campaign.site.sqlite.planner import brief_planner
from clocks.models.rolls import UNSETTLED, Roll


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL keeps its own statistics.")
def test_sqlite_does_not_read_a_campaigns_every_roll_to_find_the_open_ones(db):
    brief_planner()

    assert "rolls_by_status" in Roll.objects.filter(campaign=1, status__in=UNSETTLED).explain()
