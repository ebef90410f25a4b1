"""The scheduler's sign of life."""
from datetime import datetime, timedelta

from django.db.models import QuerySet

from campaign.models.scheduler import Heartbeat
from campaign.prepared import prepared

# Sweeps are far more frequent than this, and an idle server shouldn't keep its disk busy.
HEARTBEAT_EVERY = timedelta(seconds=30)
LATE_AFTER = timedelta(minutes=2)


def record_heartbeat(now: datetime) -> None:
    if not Heartbeat.objects.filter(at__range=(now - HEARTBEAT_EVERY, now)).exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})


def scheduler_is_late(now: datetime) -> bool:
    """True if it hasn't run lately, or ever."""
    return not _beats_since(now - LATE_AFTER)


@prepared
def _beats_since(moment: datetime) -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(at__gte=moment)
