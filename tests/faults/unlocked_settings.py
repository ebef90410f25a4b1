"""Daybook without its locks, for the control that shows that the races are real."""
from campaign.site.environment import SQLITE
from campaign.site.settings import *  # noqa: F401, F403
from campaign.site.settings import DATABASES

# Only the clients are to race.
PERIODIC_TASKS = {}

if DATABASES["default"]["ENGINE"] == SQLITE:
    DATABASES["default"]["ENGINE"] = "django.db.backends.sqlite3"
else:
    from django.db.backends.postgresql.features import DatabaseFeatures

    # Django then leaves out FOR UPDATE.
    DatabaseFeatures.has_select_for_update = False
    DATABASES["default"]["OPTIONS"]["options"] = "-c deadlock_timeout=10ms"
