"""Moving a clock. Every change to its fill or size passes through `move_clock`."""
from collections.abc import Callable

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from clocks.models.changes import Change
from clocks.models.clocks import Clock, ClockStatus
from clocks.models.rolls import UNSETTLED, Roll, RollStatus
from clocks.rules.outcomes import fill
from clocks.services.announcing import clock_event, log_clock, log_roll, movement, on_clock

CLOCK_TICKED = clock_event(
    "clock.ticked", lambda data: f"“{data['title']}” was set by hand.{movement(data)}"
)
CLOCK_RESIZED = clock_event(
    "clock.resized", lambda data: f"The size of “{data['title']}” is now {data['segments']}."
)
CLOCK_COMPLETED = clock_event(
    "clock.completed", lambda data: f"“{data['title']}” is complete.", inbox=True
)
ROLL_LAPSED = clock_event("roll.lapsed", lambda data: f"A roll{on_clock(data)} lapsed.")


def require_open(clock: Clock) -> None:
    if not clock.is_open:
        raise Refusal(f"clock_{clock.status}", f"That clock is {clock.status}: it takes no rolls.")


def tick_clock(*, command: Command, clock: Clock, amount: int, reason: str = "") -> Clock:
    """Fill segments by hand, or empty them with a negative amount."""
    command.viewer.require_gm(RuleSet.DICE)
    if clock.status == ClockStatus.ARCHIVED:
        raise Refusal("clock_archived", "That clock is archived. Reopen it first.")
    change = fill(clock.filled, amount, clock.segments) - clock.filled
    if not change:
        raise Refusal("no_change", f"That would leave it at {clock.filled} of {clock.segments}.")
    move_clock(
        command,
        clock,
        lambda: log_clock(command, CLOCK_TICKED, clock, change=change, reason=reason),
        amount=change,
    )
    return clock


def resize_clock(command: Command, clock: Clock, segments: int) -> None:
    if segments < clock.filled:
        message = f"{clock.filled} segments are filled. Empty some before going below that."
        raise Refusal("below_fill", message, field="segments")
    growth = segments - clock.segments
    move_clock(command, clock, lambda: log_clock(command, CLOCK_RESIZED, clock), growth=growth)


def move_clock(
    command: Command,
    clock: Clock,
    announce: Callable[[], Event],
    *,
    amount: int = 0,
    growth: int = 0,
    roll: Roll | None = None,
    reverses: Change | None = None,
) -> Event:
    """`announce` logs the event, and is called once the clock has moved."""
    was_open = clock.is_open
    clock.filled += amount
    clock.segments += growth
    if clock.status != ClockStatus.ARCHIVED:
        clock.status = clock.status_by_fill
    clock.save(update_fields=["filled", "segments", "status"])
    event = announce()
    clock.changes.create(
        event=event,
        roll=roll,
        amount=amount,
        growth=growth,
        filled=clock.filled,
        segments=clock.segments,
        reverses=reverses,
    )
    if was_open and not clock.is_open:
        log_clock(command, CLOCK_COMPLETED, clock, outcome=roll.outcome if roll else None)
        lapse_rolls(command, clock)
    return event


def lapse_rolls(command: Command, clock: Clock) -> None:
    for roll in clock.rolls.filter(status__in=UNSETTLED).order_by("id"):
        lapse(command, roll)


def lapse(command: Command, roll: Roll) -> None:
    roll.status, roll.due_at = RollStatus.LAPSED, None
    roll.save(update_fields=["status", "due_at"])
    log_roll(command, ROLL_LAPSED, roll)
