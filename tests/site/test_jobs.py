from datetime import timedelta

import pytest
import time_machine
from axes.models import AccessLog
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaign import tasks
from campaign.models.campaigns import Campaign
from campaign.models.receipts import Receipt
from campaign.models.scheduler import Heartbeat
from campaign.services.scheduler import scheduler_is_late
from campaign.site.celery import app
from tests.support.acting import Pages, fresh
from tests.support.cast import Cast

pytestmark = pytest.mark.django_db


def sweep():
    app.tasks["campaign.tasks.sweep"].apply().get()


def fail_in_the_first_campaign(*, command):
    if command.campaign == Campaign.objects.earliest("id"):
        raise RuntimeError("A broken step")


def test_one_campaigns_failure_holds_up_no_other(cast, settings, caplog):
    settings.DAY_CLOSING_STEPS = [f"{__name__}.fail_in_the_first_campaign"]
    other, idle = Cast("The Other Road"), Cast("The Quiet Road")
    for minutes, each in [(2, cast), (1, other)]:
        due = timezone.now() - timedelta(minutes=minutes)
        ends_at = (due + timedelta(hours=12)).time()
        each.configure(day_mode="scheduled", day_ends_at=ends_at, next_day_end=due, due_at=due)

    sweep()

    assert [fresh(each.campaign).day for each in (cast, other, idle)] == [1, 2, 1]
    assert "A broken step" in caplog.text


def test_the_heartbeat_is_written_now_and_then_and_goes_stale(client):
    start = timezone.now()
    assert scheduler_is_late(start)
    for seconds, written_at in [(0, 0), (10, 0), (40, 40)]:
        with time_machine.travel(start + timedelta(seconds=seconds), tick=False):
            sweep()
        assert round((Heartbeat.objects.get().at - start).total_seconds()) == written_at
    assert not scheduler_is_late(start + timedelta(minutes=2))

    with time_machine.travel(start + timedelta(minutes=3)):
        response = client.get("/healthz")
    assert (response.status_code, response.json()["scheduler"]) == (200, "late")


def test_housekeeping_clears_only_what_has_expired(cast):
    def leave_traces(key):
        Pages(cast.ann)
        AccessLog.objects.create(username=key)
        Receipt.objects.create(member=cast.ann, key=key, status=200, at=timezone.now())

    with time_machine.travel(timezone.now() - timedelta(days=400)):
        leave_traces("old")
    leave_traces("new")

    tasks.clear_expired_rows()

    assert Receipt.objects.get().key == "new"
    assert Session.objects.get().expire_date > timezone.now()
    assert AccessLog.objects.filter(username__in=["old", "new"]).get().username == "new"
