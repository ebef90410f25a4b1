"""A clock's filled segments equal the replay of its history."""
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, QuerySet

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from clocks.models.changes import Change
from clocks.models.clocks import Clock, ClockStatus
from clocks.models.rolls import UNSETTLED, Roll, Roller, RollStatus
from clocks.rules.outcomes import result_of


def breaches(campaign: Campaign) -> Iterator[str]:
    """They name rows by id alone, since a title or a number may be secret."""
    totals = defaultdict(list)
    cast = Roller.objects.filter(roll__campaign=campaign, dropped=False).exclude(dice=[])
    for roller in cast.iterator():
        totals[roller.roll_id].append(roller.total)
    histories = defaultdict(list)
    for change in _changes(campaign):
        histories[change.clock_id].append(change)
    for clock in Clock.objects.filter(campaign=campaign):
        yield from _replay(clock, histories[clock.id], totals)

    for roll_id in sorted(set(_rolls_in_history(campaign)) ^ set(_resolved_rolls(campaign))):
        yield f"The status of roll {roll_id} disagrees with its clock's history."
    for roll in _stranded_rolls(campaign):
        yield f"Roll {roll.id} is open on a clock that isn't."
    for twice in _double_rollers(campaign):
        yield f"Character {twice['character']} has two open rolls on clock {twice['roll__clock']}."


def _replay(clock: Clock, history: list[Change], totals: dict[int, list[int]]) -> Iterator[str]:
    filled, segments = 0, clock.segments - sum(change.growth for change in history)
    for change in history:
        if roll := change.roll:
            recorded = (roll.outcome, filled + change.amount, roll.fatigue)
            dice = totals[roll.id]
            if not dice or result_of(dice, roll.dc or 0, segments, filled) != recorded:
                yield f"Roll {roll.id} didn't do to clock {clock.id} what its dice say."
        filled, segments = filled + change.amount, segments + change.growth
        if (filled, segments) != (change.filled, change.segments):
            yield f"Change {change.id} of clock {clock.id} doesn't follow from those before it."
    if filled != clock.filled:
        yield f"The filled segments of clock {clock.id} aren't the replay of its history."
    if clock.status not in (ClockStatus.ARCHIVED, clock.status_by_fill):
        yield f"The status of clock {clock.id} disagrees with its filled segments."


@prepared
def _changes(campaign: Campaign) -> Collection[Any]:
    return Change.objects.filter(clock__campaign=campaign).select_related("roll").order_by("id")


@prepared
def _rolls_in_history(campaign: Campaign) -> Collection[Any]:
    standing = Change.objects.filter(clock__campaign=campaign, roll__isnull=False, reversal=None)
    return standing.values_list("roll", flat=True)


@prepared
def _resolved_rolls(campaign: Campaign) -> Collection[Any]:
    return _rolls(campaign, RollStatus.RESOLVED).values_list("id", flat=True)


@prepared
def _stranded_rolls(campaign: Campaign) -> Collection[Any]:
    return _rolls(campaign, *UNSETTLED).exclude(clock__status=ClockStatus.OPEN)


@prepared
def _double_rollers(campaign: Campaign) -> Collection[Any]:
    parts = Roller.objects.filter(roll__in=_rolls(campaign, *UNSETTLED), dropped=False)
    return parts.values("character", "roll__clock").annotate(n=Count("id")).filter(n__gt=1)


def _rolls(campaign: Campaign, *statuses: str) -> QuerySet[Roll]:
    return Roll.objects.filter(campaign=campaign, clock__isnull=False, status__in=statuses)
