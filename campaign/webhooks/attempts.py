"""One try at a webhook's next message: take the lease, send, and record what came of it.

No transaction is open while a message is on its way. A sender that dies leaves its lease to run
out and the cursor where it was, so the message is sent again.
"""
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from campaign.models.webhooks import Webhook, WebhookState
from campaign.services.webhooks import halt_webhook
from campaign.viewer import Viewer
from campaign.webhooks.formats import FORMATS
from campaign.webhooks.messages import Message
from campaign.webhooks.transport import Reply, post
from campaign.writes import perform

# Well beyond the deadline of a post.
LEASE = timedelta(seconds=45)
LONGEST_WAIT = timedelta(minutes=30)
PATIENCE = timedelta(days=1)
DELIVERIES_KEPT = 20


@dataclass(frozen=True)
class Attempt:
    # As it was when the lease was taken.
    webhook: Webhook
    message: Message

    def send(self) -> Reply:
        headers = FORMATS[self.webhook.format].headers(self.webhook, self.message)
        headers["Content-Type"] = "application/json"
        return post(self.webhook.url, headers, self.message.body)


def due_webhooks(now: datetime) -> QuerySet[Webhook]:
    is_behind = Q(state=WebhookState.ACTIVE, cursor__lt=F("campaign__last_event"))
    has_work = Q(test_asked_at__isnull=False) | is_behind & ~Q(retry_at__gt=now)
    return Webhook.objects.filter(has_work).exclude(held_until__gt=now)


def begin_attempt(webhook_id: int) -> Attempt | None:
    """None if there is nothing to send, or somebody else is sending it."""
    webhook = _lease(webhook_id)
    if webhook is None:
        return None
    if webhook.test_asked_at:
        return Attempt(webhook, FORMATS[webhook.format].test_message(webhook))
    passed_over = webhook.cursor
    if webhook.keeper.removed or not webhook.keeper.is_gm:
        _halt(webhook, WebhookState.PAUSED, f"{webhook.keeper}, who set it up, is no longer a GM.")
    elif message := FORMATS[webhook.format].next_message(webhook):
        return Attempt(webhook, message)
    else:
        passed_over = webhook.campaign.last_event
    with transaction.atomic():
        if current := _still_leased(webhook):
            current.held_until = None
            _advance(current, passed_over)
            current.save()
    return None


def finish_attempt(attempt: Attempt, reply: Reply) -> None:
    now, events = timezone.now(), attempt.message.events
    with transaction.atomic():
        webhook = _still_leased(attempt.webhook)
        if webhook is None:
            return
        _record(webhook, attempt.message, reply, now)
        webhook.held_until = _wait_asked(webhook, reply, now)
        if not events and webhook.test_asked_at == attempt.webhook.test_asked_at:
            webhook.test_asked_at = None
        if reply.is_success:
            _advance(webhook, events[-1].number if events else 0)
        elif events:
            _back_off(webhook, now)
        webhook.save()
    if reply.status in FORMATS[webhook.format].gone_statuses:
        _halt(attempt.webhook, WebhookState.GONE, f"The receiver answered {reply.result}.")
    elif webhook.is_active and webhook.failing_since and now - webhook.failing_since >= PATIENCE:
        _halt(attempt.webhook, WebhookState.PAUSED, "Nothing could be delivered for a day.")


@transaction.atomic
def _lease(webhook_id: int) -> Webhook | None:
    now = timezone.now()
    due = due_webhooks(now).select_for_update(of=["self"], skip_locked=True)
    webhook = due.select_related("campaign", "keeper").filter(pk=webhook_id).first()
    if webhook:
        webhook.held_until = now + LEASE
        webhook.save(update_fields=["held_until"])
    return webhook


def _still_leased(webhook: Webhook) -> Webhook | None:
    """The row as it is now, locked, unless it was removed, moved or taken over."""
    rows = Webhook.objects.select_for_update()
    return rows.filter(pk=webhook.pk, held_until=webhook.held_until).first()


def _advance(webhook: Webhook, number: int) -> None:
    # A GM may have skipped further meanwhile.
    webhook.cursor = max(webhook.cursor, number)
    webhook.forget_failures()


def _back_off(webhook: Webhook, now: datetime) -> None:
    webhook.failures += 1
    webhook.failing_since = webhook.failing_since or now
    wait = timedelta(seconds=min(2**webhook.failures, LONGEST_WAIT.total_seconds()))
    webhook.retry_at = max(now + wait, webhook.held_until or now)


def _wait_asked(webhook: Webhook, reply: Reply, now: datetime) -> datetime | None:
    seconds = "" if reply.is_success else FORMATS[webhook.format].wait_asked(reply)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", seconds):
        return None
    return now + min(timedelta(seconds=float(seconds)), PATIENCE)


def _record(webhook: Webhook, message: Message, reply: Reply, now: datetime) -> None:
    webhook.deliveries.create(
        campaign_id=webhook.campaign_id,
        at=now,
        summary=message.summary,
        delivered=reply.is_success,
        status=reply.status,
        result=reply.result,
    )
    kept = webhook.deliveries.order_by("-id").values("id")[:DELIVERIES_KEPT]
    webhook.deliveries.exclude(id__in=kept).delete()


def _halt(webhook: Webhook, state: WebhookState, reason: str) -> None:
    perform(
        Viewer.all_seeing(webhook.campaign),
        lambda command: halt_webhook(command=command, webhook=webhook, state=state, reason=reason),
    )
