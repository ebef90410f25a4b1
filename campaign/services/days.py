"""Ending a day. The apps' parts in it are listed in the settings."""
from django.conf import settings

from campaign import hooks
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.campaigns import DayMode
from campaign.models.days import Day
from campaign.refusals import Refusal
from campaign.rules import schedule

DAY_ENDED = EventType("day.ended", "Day {day} ended.", SeenBy.EVERYBODY, EVERY_TOPIC)
DAY_BEGAN = EventType("day.began", "Day {day} began.", SeenBy.EVERYBODY, EVERY_TOPIC)


def end_day(*, command: Command, day: int) -> Day:
    """A GM ends the day that they name, so that a repeat ends nothing."""
    command.viewer.require_gm()
    if day != command.campaign.day:
        raise Refusal("wrong_day", f"It is day {command.campaign.day}, not day {day}.")
    return turn_day(command=command, on_schedule=False)


def turn_day(*, command: Command, on_schedule: bool) -> Day:
    campaign = command.campaign
    day = Day(campaign=campaign, number=campaign.day, ended_at=command.now)
    for step in hooks.steps(settings.DAY_CLOSING_STEPS):
        step(command=command)

    ended = command.log(DAY_ENDED, day=campaign.day)
    for step in hooks.steps(settings.DAY_ENDING_STEPS):
        day.report.update(step(command=command, event=ended))

    campaign.day += 1
    campaign.day_began_at = command.now
    began = command.log(DAY_BEGAN, day=campaign.day)
    for step in hooks.steps(settings.DAY_BEGINNING_STEPS):
        day.report.update(step(command=command, event=began))
    day.save()

    if on_schedule:
        campaign.next_day_end = schedule.next_day_end(
            after=command.now, ends_at=campaign.day_ends_at, time_zone=campaign.time_zone
        )
    else:
        reschedule(command=command)
    return day


def reschedule(*, command: Command) -> None:
    """Work out the next end again, after anything that breaks the schedule's rhythm."""
    campaign = command.campaign
    if campaign.day_mode == DayMode.MANUAL or campaign.paused:
        campaign.next_day_end = None
        return
    campaign.next_day_end = schedule.rescheduled_day_end(
        now=command.now,
        last_end=campaign.day_began_at if campaign.day > 1 else None,
        ends_at=campaign.day_ends_at,
        time_zone=campaign.time_zone,
    )
