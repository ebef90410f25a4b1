"""Choosing when days end."""
from datetime import time
from functools import cache
from zoneinfo import available_timezones

from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import Campaign, DayMode
from campaign.refusals import Invalid
from campaign.services.days import reschedule


def _changed_sentence(data: Data) -> str:
    if data["day_mode"] == DayMode.MANUAL:
        return "Days now end when a GM ends them."
    return f"Days now end at {data['day_ends_at']}, {data['time_zone']} time."


SCHEDULE_CHANGED = EventType("schedule.changed", _changed_sentence, SeenBy.EVERYBODY, "day")
SCHEDULE_PAUSED = EventType(
    "schedule.paused", "The schedule was paused on day {day}.", SeenBy.EVERYBODY, "day"
)
SCHEDULE_RESUMED = EventType(
    "schedule.resumed", "The schedule was resumed on day {day}.", SeenBy.EVERYBODY, "day"
)


@cache
def time_zones() -> list[str]:
    # These two name the server's own setting and a placeholder, not places.
    return sorted(available_timezones() - {"localtime", "Factory"})


def set_schedule(
    *,
    command: Command,
    day_mode: str | None = None,
    day_ends_at: time | None = None,
    time_zone: str | None = None,
    paused: bool | None = None,
) -> Campaign:
    """None leaves a setting as it is. If nothing changes, the next end stays where it was."""
    command.viewer.require_gm()
    if time_zone is not None and time_zone not in time_zones():
        message = f"“{time_zone}” isn't a time zone. Use a name such as Europe/London."
        raise Invalid({"time_zone": [message]})
    campaign = command.campaign
    wanted = dict(day_mode=day_mode, day_ends_at=day_ends_at, time_zone=time_zone, paused=paused)
    changes = {k: v for k, v in wanted.items() if v is not None and v != getattr(campaign, k)}
    if not changes:
        return campaign
    for name, value in changes.items():
        setattr(campaign, name, value)
    reschedule(command=command)

    if changes.keys() - {"paused"}:
        command.log(
            SCHEDULE_CHANGED,
            day_mode=campaign.day_mode,
            day_ends_at=f"{campaign.day_ends_at:%H:%M}",
            time_zone=campaign.time_zone,
        )
    if "paused" in changes:
        command.log(SCHEDULE_PAUSED if paused else SCHEDULE_RESUMED, day=campaign.day)
    return campaign
