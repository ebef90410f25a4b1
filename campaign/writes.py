"""The one wrapper that every write goes through."""
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from campaign.batches import insert
from campaign.catch_up import catch_up
from campaign.command import Command, locked
from campaign.models.campaigns import Campaign
from campaign.models.members import Member
from campaign.models.receipts import KEY_LENGTH, RECEIPT_LIFE, Receipt
from campaign.prepared import prepared
from campaign.refusals import Forbidden, Invalid, KeyReused
from campaign.viewer import Viewer

Result = TypeVar("Result")


@dataclass(frozen=True)
class Answer:
    status: int
    body: Any
    # Secrets for the first answer alone, which are never stored.
    once: Mapping[str, Any] = field(default_factory=dict)


def perform(viewer: Viewer, work: Callable[[Command], Result]) -> Result:
    """Catch up, lock the campaign, and do the work wholly or not at all."""
    if viewer.read_only:
        raise Forbidden("read_only", "You can look, but not change anything, from here.")
    campaign = viewer.campaign
    while True:
        with locked(catch_up(campaign).id) as campaign:
            now = timezone.now()
            # Something may have fallen due while we waited for the lock.
            if not campaign.is_overdue(now):
                return work(Command(_as_now(viewer, campaign), now))


def perform_once(
    viewer: Viewer, work: Callable[[Command], Answer], *, key: str, fingerprint: str
) -> Answer:
    """`perform`, but a repeat with the same idempotency key gets the first answer."""
    if not key:
        return perform(viewer, work)
    if len(key) > KEY_LENGTH or not key.isprintable():
        raise Invalid({"idempotency_key": [f"Use at most {KEY_LENGTH} printable characters."]})
    sender = viewer.agent or viewer.seat

    def work_or_repeat(command: Command) -> Answer:
        for receipt in _receipts(sender, key):
            if receipt.at + RECEIPT_LIFE < command.now:
                receipt.delete()
            elif receipt.fingerprint != fingerprint:
                raise KeyReused
            else:
                return Answer(receipt.status, json.loads(receipt.body))
        answer = work(command)
        receipt = Receipt(
            member=sender,
            key=key,
            fingerprint=fingerprint,
            status=answer.status,
            body=json.dumps(answer.body),
            at=command.now,
        )
        insert([receipt])
        return answer

    return perform(viewer, work_or_repeat)


def rehearse(viewer: Viewer, work: Callable[[Command], Result]) -> Result:
    """Do the work and roll it back: a preview that can't disagree with the real thing."""

    def work_and_forget(command: Command) -> Result:
        raise _Rehearsed(work(command))

    try:
        return perform(replace(viewer, read_only=False), work_and_forget)
    except _Rehearsed as rehearsed:
        result: Result = rehearsed.args[0]
        return result


@prepared
def _receipts(sender: Member, key: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(member=sender, key=key)


class _Rehearsed(Exception):
    """Carries a rehearsal's result out through the rollback."""


def _as_now(viewer: Viewer, campaign: Campaign) -> Viewer:
    """The viewer under the lock: they may have been demoted or removed while they waited."""
    if viewer.member is None:
        return replace(viewer, campaign=campaign)
    member = Member.present(campaign, viewer.member.id)
    return replace(viewer, campaign=campaign, member=member, is_gm=member.is_gm)
