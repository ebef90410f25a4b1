"""The demo with years of play between its first week and its last evening."""
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import F

from campaign.models.days import Day
from campaign.models.events import Event
from campaign.site.demo.story import Story
from campaign.site.demo.summary import summary_of
from campaign.site.demo.table import Table
from campaign.site.migrating import migrate
from tests.benchmarks.data.copying import Stretch
from tests.benchmarks.data.town import WEEK, Town

WEEKS_A_YEAR = 52
# Enough for the demo's last order to arrive.
SETTLING_DAYS = 2


def add_campaign(*, characters, years):
    """One week is played through the services, and the others are copies of it."""
    migrate()
    weeks = max(years * WEEKS_A_YEAR, 1)
    with transaction.atomic():
        _hurry()
        table = Table("The Salt Road (demo)")
        story = Story(table)
        story.play_past(cast_size=characters)
        table.ago = timedelta(days=weeks * WEEK + SETTLING_DAYS)
        Event.objects.filter(campaign=table.gm.campaign).update(at=F("at") - table.ago)
        Day.objects.filter(campaign=table.gm.campaign).update(ended_at=F("ended_at") - table.ago)

        town = Town(story)
        town.settle()
        for _ in range(SETTLING_DAYS):
            town.end_day()
        week = Stretch(table.gm.campaign_id)
        town.play_week()
        week.repeat(weeks - 1)

        table.ago = timedelta()
        story.play_tonight()
        town.leave_things_open()
    if connection.vendor == "postgresql":
        # As autovacuum would have done over those years.
        connection.cursor().execute("VACUUM ANALYZE")
    return summary_of(story)


def _hurry():
    """PostgreSQL would check millions of foreign keys one by one, and SQLite spill its cache."""
    settings = {
        "postgresql": "SET LOCAL session_replication_role = replica",
        "sqlite": "PRAGMA cache_size = -500000",
    }
    connection.cursor().execute(settings[connection.vendor])
