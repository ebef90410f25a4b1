"""The periodic jobs. The database says what is due, so a lost or repeated task does no harm."""
from datetime import timedelta

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from celery import shared_task
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from campaign.catch_up import catch_up
from campaign.models.campaigns import Campaign
from campaign.models.receipts import RECEIPT_LIFE, Receipt
from campaign.services.scheduler import record_heartbeat
from campaign.webhooks.senders import start_senders

LOGIN_RECORD_LIFE = timedelta(days=30)
# A later sweep sends the task again, so a backlog is dropped rather than worked through.
SETTLING_EXPIRES_SECONDS = 60


@shared_task
def sweep() -> None:
    now = timezone.now()
    due = Campaign.objects.filter(due_at__lte=now).order_by("due_at")
    for campaign_id in list(due.values_list("id", flat=True)):
        settle_campaign.apply_async([campaign_id], expires=SETTLING_EXPIRES_SECONDS)
    record_heartbeat(now)


@shared_task
def settle_campaign(campaign_id: int) -> None:
    # Whoever holds the lock is catching up already; waiting would keep a worker from the others.
    with transaction.atomic():
        unlocked = Campaign.objects.select_for_update(skip_locked=True, no_key=True)
        campaign = unlocked.filter(pk=campaign_id).first()
    if campaign:
        catch_up(campaign)


@shared_task
def send_webhooks() -> None:
    start_senders()


@shared_task
def clear_expired_rows() -> None:
    now = timezone.now()
    Receipt.objects.filter(at__lt=now - RECEIPT_LIFE).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    for model in (AccessAttempt, AccessFailureLog, AccessLog):
        model.objects.filter(attempt_time__lt=now - LOGIN_RECORD_LIFE).delete()
