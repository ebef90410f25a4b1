"""Daybook with a quicker beat, so that the tests don't spend their time waiting for it."""
from campaign.site.settings import *  # noqa: F401, F403
from campaign.site.settings import PERIODIC_TASKS

PERIODIC_TASKS["campaign.tasks.sweep"] = 0.25
