"""Settling what has fallen due, whether beat or a request notices it first."""
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from campaign import hooks
from campaign.command import Command, locked
from campaign.models.campaigns import Campaign
from campaign.services.days import turn_day
from campaign.viewer import Viewer


def catch_up(campaign: Campaign) -> Campaign:
    """The campaign with nothing overdue.

    Each due moment gets a transaction of its own, so that no later failure rolls a day back.
    """
    while campaign.is_overdue(timezone.now()):
        with locked(campaign.id) as campaign:
            if campaign.due_at is not None and campaign.is_overdue(timezone.now()):
                _settle(campaign, campaign.due_at)
    return campaign


def _settle(campaign: Campaign, moment: datetime) -> None:
    # History gets the time at which a thing was due, however late it is settled.
    command = Command(Viewer.all_seeing(campaign), moment)
    if campaign.work_due_at == moment:
        campaign.work_due_at = None
        for step in hooks.steps(settings.DUE_WORK):
            if next_due := step(command=command):
                command.wake_at(next_due)
    else:
        turn_day(command=command, on_schedule=True)
