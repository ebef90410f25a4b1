"""The rolls that a character could make."""
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.services.audiences import including
from characters.services.hirelings import hirelings_of
from clocks.models.clocks import Clock, ClockStatus, HelpOffer
from clocks.models.rolls import Roll, Roller
from clocks.rules.modifiers import allowed_scores, modifier
from clocks.rules.odds import chance_to_fill
from clocks.services.starting import spent_rolls
from clocks.services.talents import Helper, helper_key, listed_skills, talents_of


class Way(NamedTuple):
    """One way to roll on a clock."""

    skill_score: str
    helper: Helper | None
    modifier: int

    @property
    def helper_key(self) -> str:
        return helper_key(self.helper)


class Prospect(NamedTuple):
    clock: Clock
    # The id of the character's unresolved roll on it.
    open_roll: int | None
    # Today's, on a self-serve clock that limits them.
    rolls_left: int | None
    alone: Way
    helped: Way | None
    # Of a Success or better, alone; None when the DC is hidden.
    chance: float | None


def ways_to_roll(
    viewer: Viewer, character: Character, clocks: Sequence[Clock], offers: Sequence[HelpOffer]
) -> dict[Clock, list[Way]]:
    """Each allowed Skill Score, alone and with each willing helper, the best first."""
    campaign = viewer.campaign
    hirelings = hirelings_of(campaign, character)
    talents = talents_of(campaign, [character, *hirelings, *(offer.helper for offer in offers)])
    ways = {}
    for clock in clocks:
        listed = listed_skills(campaign, clock)
        willing = [offer.helper for offer in offers if offer.clock_id == clock.id]
        helpers: list[Helper | None] = [None, *hirelings, *willing]
        every = [
            Way(
                name, who, modifier(name, listed, talents[character], talents[who] if who else None)
            )
            for who in helpers
            for name in allowed_scores(clock.skill_scores)
        ]
        ways[clock] = sorted(every, key=lambda way: -way.modifier)
    return ways


@prepared
def offers_to(character: Character, clocks: Sequence[Clock]) -> QuerySet[HelpOffer]:
    offers = HelpOffer.objects.filter(character=character, clock__in=clocks)
    return offers.select_related("helper").order_by("id")


def prospects_of(
    viewer: Viewer, character: Character, *, most: int, only: Clock | None = None
) -> list[Prospect]:
    """The character's open clocks, hidden ones aside, with their best roll on each."""
    clocks = _open_clocks(viewer.campaign, character, viewer.campaign.day, only, most=most)
    if not clocks:
        return []
    offers = offers_to(character, [clock for clock in clocks if clock.offered])
    ways = ways_to_roll(viewer, character, clocks, offers)
    return [_prospect(viewer, each, ways[each], each.open_roll, each.spent or 0) for each in clocks]


@prepared
def _open_clocks(
    campaign: Campaign, character: Character, day: int, only: Clock | None, *, most: int
) -> QuerySet[Any]:
    own = Q(character=character, roll__clock=OuterRef("pk"))
    today = spent_rolls(day).filter(own).values("character")
    unsettled = Roller.objects.filter(own, roll__in=Roll.unsettled_in(campaign.id), dropped=False)
    clocks = Clock.objects.filter(including(character), campaign=campaign, status=ClockStatus.OPEN)
    return (
        clocks.filter(Q(pk=only.id) if only else Q(), audience__hidden=False)
        .defer("notes")
        .annotate(
            open_roll=Subquery(unsettled.values("roll")),
            spent=Subquery(today.annotate(count=Count("id")).values("count")),
            offered=Exists(HelpOffer.objects.filter(character=character, clock=OuterRef("pk"))),
        )
        .order_by("-position")[:most]
    )


def _prospect(
    viewer: Viewer, clock: Clock, ways: list[Way], open_roll: int | None, spent: int
) -> Prospect:
    allowance = clock.rolls_per_day if clock.self_serve else None
    rolls_left = max(allowance - spent, 0) if allowance else None
    alone = next(way for way in ways if way.helper is None)
    helped = next((way for way in ways if way.helper), None)
    dc = clock.dc_for(viewer)
    chance = chance_to_fill(alone.modifier, dc) if dc else None
    return Prospect(clock, open_roll, rolls_left, alone, helped, chance)
