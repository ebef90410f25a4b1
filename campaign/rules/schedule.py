"""When scheduled days end."""
from datetime import datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

SHORTEST_RESCHEDULED_DAY = timedelta(hours=12)


def next_day_end(*, after: datetime, ends_at: time, time_zone: str) -> datetime:
    """The first scheduled end that is later than `after`, in UTC."""
    zone = ZoneInfo(time_zone)
    # From the day before, since a skipped time late in the evening can spill past midnight.
    date = after.astimezone(zone).date() - timedelta(days=1)
    # With fold=0, a skipped time comes that much later and a repeated one uses the first.
    while (end := datetime.combine(date, ends_at, zone).astimezone(timezone.utc)) <= after:
        date += timedelta(days=1)
    return end


def rescheduled_day_end(
    *, now: datetime, last_end: datetime | None, ends_at: time, time_zone: str
) -> datetime:
    """The first scheduled end in the future that leaves the present day a fair length."""
    earliest = last_end + SHORTEST_RESCHEDULED_DAY - timedelta.resolution if last_end else now
    return next_day_end(after=max(now, earliest), ends_at=ends_at, time_zone=time_zone)
