"""Attempts agree with the rules and the ledger; only holders of Inspiration are asked."""
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Sum

from campaign.models.campaigns import Campaign
from campaign.prepared import prepared
from characters.models.characters import CharacterLine
from characters.models.checks import Attempt, Check
from characters.services.fatigue import asked_fatigue


def breaches(campaign: Campaign) -> Iterator[str]:
    yield from _attempt_breaches(campaign)
    for check in _hidden_checks(campaign):
        if "difficulty" not in check.audience.withheld:
            yield f"The log gives away the hidden difficulty of “{check}” ({check.pk})."
    for gain in _idle_questions(campaign):
        yield f"{gain.character} is asked about Fatigue, but has no Inspiration."


def _attempt_breaches(campaign: Campaign) -> Iterator[str]:
    attempts = Attempt.objects.filter(campaign=campaign)
    posted = Counter({(event, cause): total for event, cause, total in _sums(campaign)})
    tried_later = set()
    for attempt in attempts.select_related("called").order_by("-id").iterator():
        contest = attempt.called_id, attempt.character_id
        stands, followed = not attempt.undone, contest in tried_later
        failed_action = attempt.called.is_action and not attempt.success
        is_final = stands and not failed_action and attempt.reopening_id is None
        committed, earned = (posted[attempt.event_id, cause] for cause in ("committed", "earned"))
        is_last = stands and not followed
        faults = {
            "has the wrong result": attempt.success != (attempt.total >= attempt.difficulty),
            "didn't cost the tokens committed": committed != -attempt.tokens,
            "earned the wrong number of tokens": earned != int(failed_action),
            "was final, but another followed": is_final and followed,
            "is wrongly marked as the latest, or not": attempt.is_latest != is_last,
        }
        for fault in filter(faults.get, faults):
            yield f"{attempt.character}'s attempt ({attempt.pk}) at “{attempt.called}” {fault}."
        if stands:
            tried_later.add(contest)


@prepared
def _hidden_checks(campaign: Campaign) -> Collection[Any]:
    return Check.objects.filter(campaign=campaign, announced=False).select_related("audience")


@prepared
def _idle_questions(campaign: Campaign) -> Collection[Any]:
    return asked_fatigue().filter(campaign=campaign, character__inspiration=0)


@prepared
def _sums(campaign: Campaign) -> Collection[Any]:
    events = Attempt.objects.filter(campaign=campaign).values("event")
    lines = CharacterLine.objects.filter(event__in=events)
    return lines.values_list("event", "cause").annotate(Sum("amount"))
