"""Attempts agree with the rules and the ledger; only holders of Inspiration are asked."""
from collections.abc import Iterator

from django.db.models import Exists, F, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce

from campaign.models.campaigns import Campaign
from characters.models.characters import CharacterLine
from characters.models.checks import Attempt, Check, CheckKind
from characters.services.fatigue import asked_fatigue


def breaches(campaign: Campaign) -> Iterator[str]:
    attempts = Attempt.objects.filter(campaign=campaign).select_related("called", "character")
    later = Attempt.objects.filter(
        called=OuterRef("called"),
        character=OuterRef("character"),
        undone=False,
        pk__gt=OuterRef("pk"),
    )
    attempts = attempts.annotate(
        committed=_posted("committed"), earned=_posted("earned"), followed=Exists(later)
    )
    reached = Q(difficulty__lte=F("score") + F("tokens"))
    failed_action = Q(success=False, called__kind=CheckKind.ACTION)
    is_last = Q(undone=False, followed=False)
    faults = {
        "has the wrong result": _differ(Q(success=True), reached),
        "didn't cost the tokens committed": ~Q(committed=-F("tokens")),
        "earned the wrong number of tokens": (
            failed_action & ~Q(earned=1) | ~failed_action & ~Q(earned=0)
        ),
        "was final, but another followed": (
            ~failed_action & Q(undone=False, reopening=None, followed=True)
        ),
        "is wrongly marked as the latest, or not": _differ(Q(is_latest=True), is_last),
    }
    for fault, condition in faults.items():
        for attempt in attempts.filter(condition):
            yield f"{attempt.character}'s attempt ({attempt.pk}) at “{attempt.called}” {fault}."

    for check in Check.objects.filter(campaign=campaign, announced=False).select_related(
        "audience"
    ):
        if "difficulty" not in check.audience.withheld:
            yield f"The log gives away the hidden difficulty of “{check}” ({check.pk})."
    for gain in asked_fatigue().filter(campaign=campaign, character__inspiration=0):
        yield f"{gain.character} is asked about Fatigue, but has no Inspiration."


def _posted(cause: str) -> Coalesce:
    lines = CharacterLine.objects.filter(event=OuterRef("event"), cause=cause)
    return Coalesce(Subquery(lines.values("event").annotate(sum=Sum("amount")).values("sum")), 0)


def _differ(one: Q, other: Q) -> Q:
    return one & ~other | ~one & other
