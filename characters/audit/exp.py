"""The guarantees about EXP and what it bought."""
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.characters import Character
from characters.models.exp import BonusExp, ExpRequest, ExpSpend, PetitionStatus


def breaches(campaign: Campaign) -> Iterator[str]:
    for row in _extra_requests(campaign):
        yield f"{row['character__name']} has {row['count']} open EXP requests."
    for character, unlock, prerequisite in _orphaned_unlocks(campaign):
        yield f"{character} has {unlock} without {prerequisite}."
    for character in _with_totals(campaign):
        granted, unspent = character.granted, character.unspent_exp
        if granted != character.bonus_exp:
            yield f"{character} has {character.bonus_exp} bonus EXP, but was granted {granted}."
        due = character.earned_exp + granted - character.paid
        if due != unspent:
            yield f"{character} has {unspent} EXP unspent, but its purchases leave {due}."


@prepared
def _extra_requests(campaign: Campaign) -> Collection[Any]:
    waiting = ExpRequest.objects.filter(campaign=campaign, status=PetitionStatus.OPEN)
    counts = waiting.values("character", "character__name").annotate(count=Count("id"))
    return counts.filter(count__gt=1)


@prepared
def _orphaned_unlocks(campaign: Campaign) -> Collection[Any]:
    standing = ExpSpend.objects.filter(campaign=campaign, refunded=False)
    before = standing.filter(character=OuterRef("character"), unlock=OuterRef("unlock__requires"))
    orphans = standing.filter(~Exists(before), unlock__requires__isnull=False)
    return orphans.values_list("character__name", "unlock__name", "unlock__requires__name")


@prepared
def _with_totals(campaign: Campaign) -> Collection[Any]:
    characters = Character.objects.filter(campaign=campaign).annotate(
        paid=_total(ExpSpend.objects.filter(refunded=False), "price"),
        granted=_total(BonusExp.objects.filter(status=PetitionStatus.APPROVED), "amount"),
    )
    return characters.only("name", "status", "advancement", "bonus_exp", "unspent_exp")


def _total(rows: QuerySet[Any], column: str) -> Coalesce:
    own = rows.filter(character=OuterRef("pk")).values("character")
    return Coalesce(Subquery(own.annotate(total=Sum(column)).values("total")), 0)
