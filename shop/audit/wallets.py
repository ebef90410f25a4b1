"""What must hold for incomes, and for the days' reports of them."""
from collections.abc import Iterator

from django.db.models import Count, Sum

from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from shop.models.wallets import WalletLine


def breaches(campaign: Campaign) -> Iterator[str]:
    lines = WalletLine.objects.filter(holder__campaign=campaign, resource="today")
    # An approval that was undone gave its income back whole.
    kept = lines.filter(cause="income", event__undone_by=None)
    incomes = kept.values_list("holder", "event__day")
    for wallet, day, count in incomes.annotate(count=Count("id")).filter(count__gt=1):
        yield f"Wallet {wallet} got {count} incomes on day {day}."

    days = list(Day.objects.filter(campaign=campaign))
    for cause in ("saved", "wasted"):
        by_day = lines.filter(cause=cause).values("event__day").annotate(total=Sum("amount"))
        totals = {row["event__day"]: -row["total"] for row in by_day}
        for day in days:
            if day.report.get(cause, 0) != totals.get(day.number, 0):
                yield f"Day {day.number}'s report disagrees with the ledger on what was {cause}."
