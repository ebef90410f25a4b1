"""The guarantees that hold for every ledger, and for the days."""
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, Max, Min, Sum

from campaign import ledger
from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from campaign.models.events import Event
from campaign.prepared import prepared
from campaign.services.days import DAY_ENDED


def balance_breaches(campaign: Campaign) -> Iterator[str]:
    for book in ledger.books():
        holder: Any = book._meta.get_field("holder").related_model
        sums = _sums(campaign, book)
        totals = {(holder_id, resource): total for holder_id, resource, total in sums}
        for row in holder.objects.filter(campaign=campaign).iterator():
            for resource in book.BALANCES:
                held, posted = getattr(row, resource), totals.get((row.pk, resource), 0)
                if held < 0:
                    yield f"{_name(row)} has negative {resource}."
                if held != posted:
                    yield f"{_name(row)} has {resource} {held}, but its lines add up to {posted}."


def day_breaches(campaign: Campaign) -> Iterator[str]:
    expected = list(range(1, campaign.day))
    if _recorded_days(campaign) != expected:
        yield f"It is day {campaign.day}, but the earlier days aren't each recorded once."
    if _logged_days(campaign) != expected:
        yield f"It is day {campaign.day}, but the log doesn't end each earlier day once."


def log_breaches(campaign: Campaign) -> Iterator[str]:
    log = Event.objects.filter(campaign=campaign).aggregate(
        count=Count("id"), first=Min("number", default=1), last=Max("number", default=0)
    )
    if log != {"count": campaign.last_event, "first": 1, "last": campaign.last_event}:
        yield f"The log should hold events 1 to {campaign.last_event}, and doesn't."


def _name(row: Any) -> str:
    return f"The {row._meta.verbose_name} “{row}” ({row.pk})"


@prepared
def _sums(campaign: Campaign, book: Any) -> Collection[Any]:
    lines = book._base_manager.filter(holder__campaign=campaign).values_list("holder", "resource")
    sums: Collection[Any] = lines.annotate(Sum("amount"))
    return sums


@prepared
def _recorded_days(campaign: Campaign) -> Collection[Any]:
    return Day.objects.filter(campaign=campaign).order_by("number").values_list("number", flat=True)


@prepared
def _logged_days(campaign: Campaign) -> Collection[Any]:
    ends = Event.objects.filter(campaign=campaign, type=DAY_ENDED.name).order_by("number")
    return ends.values_list("day", flat=True)
