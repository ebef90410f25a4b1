"""What must hold for incomes, and for the days' reports of them."""
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, QuerySet, Sum

from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from campaign.prepared import prepared
from shop.models.wallets import WalletLine


def breaches(campaign: Campaign) -> Iterator[str]:
    for wallet, day, count in _extra_incomes(campaign):
        yield f"Wallet {wallet} got {count} incomes on day {day}."

    days = list(Day.objects.filter(campaign=campaign))
    for cause in ("saved", "wasted"):
        totals = {row["event__day"]: -row["total"] for row in _daily_totals(campaign, cause)}
        for day in days:
            if day.report.get(cause, 0) != totals.get(day.number, 0):
                yield f"Day {day.number}'s report disagrees with the ledger on what was {cause}."


@prepared
def _extra_incomes(campaign: Campaign) -> Collection[Any]:
    # An approval that was undone gave its income back whole.
    kept = _lines(campaign, "income").filter(event__undone_by=None)
    return kept.values_list("holder", "event__day").annotate(count=Count("id")).filter(count__gt=1)


@prepared
def _daily_totals(campaign: Campaign, cause: str) -> Collection[Any]:
    return _lines(campaign, cause).values("event__day").annotate(total=Sum("amount"))


def _lines(campaign: Campaign, cause: str) -> QuerySet[WalletLine]:
    return WalletLine.objects.filter(holder__campaign=campaign, resource="today", cause=cause)
