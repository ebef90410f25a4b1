"""The rolls that a character could make."""
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, Subquery

from campaign.models.audiences import Audience
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from clocks.models.clocks import Clock, ClockStatus, HelpOffer
from clocks.models.rolls import UNSETTLED, Roller
from clocks.rules.modifiers import allowed_scores, modifier
from clocks.rules.odds import chances
from clocks.services.starting import spent_rolls
from clocks.services.talents import Helper, helper_key, hirelings_of, listed_skills, talents_of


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


def offers_to(character: Character, clocks: Sequence[Clock]) -> list[HelpOffer]:
    offers = HelpOffer.objects.filter(character=character, clock__in=clocks)
    return list(offers.select_related("helper").order_by("id"))


def prospects_of(viewer: Viewer, character: Character, *, most: int, **only: int) -> list[Prospect]:
    """The character's open clocks, hidden ones aside, with their best roll on each."""
    parties = Party.characters.through.objects.filter(character=character).values("party")
    named = Audience.characters.through.objects.filter(character=character).values("audience")
    theirs = Q(audience__everybody=True) | Q(audience__party__in=parties) | Q(audience__in=named)
    own = Q(character=character, roll__clock=OuterRef("pk"))
    today = spent_rolls(viewer.campaign.day).filter(own).values("character")
    unsettled = Roller.objects.filter(own, roll__status__in=UNSETTLED, dropped=False)
    clocks = list(
        Clock.objects.filter(theirs, campaign=viewer.campaign, status=ClockStatus.OPEN)
        .filter(audience__hidden=False, **only)
        .defer("notes")
        .annotate(
            open_roll=Subquery(unsettled.values("roll")),
            spent=Subquery(today.annotate(count=Count("id")).values("count")),
            offered=Exists(HelpOffer.objects.filter(character=character, clock=OuterRef("pk"))),
        )
        .order_by("-position")[:most]
    )
    if not clocks:
        return []
    offered: list[Clock] = [clock for clock in clocks if clock.offered]
    ways = ways_to_roll(viewer, character, clocks, offers_to(character, offered) if offered else [])
    return [_prospect(viewer, each, ways[each], each.open_roll, each.spent or 0) for each in clocks]


def _prospect(
    viewer: Viewer, clock: Clock, ways: list[Way], open_roll: int | None, spent: int
) -> Prospect:
    allowance = clock.rolls_per_day if clock.self_serve else None
    rolls_left = max(allowance - spent, 0) if allowance else None
    alone = next(way for way in ways if way.helper is None)
    helped = next((way for way in ways if way.helper), None)
    chance = None
    if dc := clock.dc_for(viewer):
        shares = chances([alone.modifier], dc)
        chance = float(shares["success"] + shares["breakthrough"])
    return Prospect(clock, open_roll, rolls_left, alone, helped, chance)
