"""Taking back what was done to clocks and rolls."""
from collections.abc import Callable

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.wording import listed
from characters.models.characters import CharacterLine
from characters.services.fatigue import void_fatigue
from characters.services.inspiration import grant_inspiration
from clocks.models.changes import Change
from clocks.models.clocks import Clock, ClockStatus, HelpOffer
from clocks.models.rolls import Grant, Roll, RollStatus
from clocks.services.announcing import clock_event, log_clock, log_roll, movement, on_clock
from clocks.services.casting import arithmetic, numbers_of
from clocks.services.clocks import archive_clock, reopen_clock
from clocks.services.helping import withdraw_help
from clocks.services.progress import move_clock
from clocks.services.resolving import carry_on, require_open_roll, require_unsettled

ROLL_VOIDED = clock_event(
    "roll.voided",
    lambda data: f"The roll by {listed(data['rollers'] or []) or 'a character'}{on_clock(data)}"
    f" is void.{movement(data)}",
)
CLOCK_RESET = clock_event(
    "clock.change_undone",
    lambda data: f"The latest change to “{data['title']}” was undone.{movement(data)}",
)
REROLL_UNDONE = clock_event(
    "roll.reroll_undone",
    lambda data: f"{data['character']}'s earlier die{on_clock(data)} is back: {arithmetic(data)}",
)


def void_roll(*, command: Command, roll: Roll, reason: str = "") -> Roll:
    """Cancel an unresolved roll, or take back a resolved one with its segments and Fatigue."""
    command.viewer.require_gm(RuleSet.DICE)
    if roll.status != RollStatus.RESOLVED:
        require_unsettled(roll)
    roll.status, roll.due_at = RollStatus.VOID, None
    if roll.grant == Grant.OFFERED:
        roll.grant = ""
    roll.save()
    change = Change.objects.filter(roll=roll).first()
    if roll.clock is None or change is None:
        log_roll(command, ROLL_VOIDED, roll, reason=reason)
        return roll
    details = {"change": -change.amount, "reason": reason}
    _reverse(command, roll.clock, change, lambda: log_roll(command, ROLL_VOIDED, roll, **details))
    if roll.fatigue:
        void_fatigue(command=command, event=change.event)
    return roll


def undo_roll(*, command: Command, event: Event, reason: str) -> Roll:
    """For `roll.started`, `roll.cast` and `roll.resolved`."""
    return void_roll(command=command, roll=Roll.objects.get(events=event), reason=reason)


def undo_reroll(*, command: Command, event: Event, reason: str) -> Roll:
    """For `roll.rerolled`: the earlier die and the Inspiration come back."""
    command.viewer.require_gm(RuleSet.DICE)
    roll = Roll.objects.get(events=event)
    require_open_roll(roll)
    latest = [each for each in roll.group if each.die["event_number"] == event.number]
    if not latest:
        raise Refusal("not_latest", "That die no longer stands. Undo the later reroll first.")
    roller = latest[0]
    roller.die["undone"] = True
    roller.save(update_fields=["dice"])
    details = {"character": roller.character, "reason": reason, **numbers_of(roller)}
    log_roll(command, REROLL_UNDONE, roll, **details)
    payer = CharacterLine.objects.get(event=event, resource="inspiration").holder
    grant_inspiration(command=command, character=payer, reason="A reroll was undone.")
    carry_on(command, roll)
    return roll


def undo_change(*, command: Command, event: Event, reason: str) -> Clock:
    """For `clock.ticked` and `clock.resized`."""
    command.viewer.require_gm(RuleSet.DICE)
    change = Change.objects.get(event=event)
    clock, details = change.clock, {"change": -change.amount, "reason": reason}
    _reverse(command, clock, change, lambda: log_clock(command, CLOCK_RESET, clock, **details))
    return clock


def undo_start(*, command: Command, event: Event, reason: str) -> Clock:
    """For `clock.started`. A clock has history, so it is archived."""
    clock = _clock_of(event)
    if latest_change(clock):
        raise Refusal("not_latest", f"“{clock}” has changed since. Undo that first, or archive it.")
    return archive_clock(command=command, clock=clock, reason=reason)


def undo_archive(*, command: Command, event: Event, reason: str) -> Clock:
    """For `clock.archived`. Lapsed rolls stay lapsed."""
    clock = _clock_of(event)
    if clock.status != ClockStatus.ARCHIVED:
        raise Refusal("already_undone", f"“{clock}” is no longer archived.")
    return reopen_clock(command=command, clock=clock, reason=reason)


def undo_reopen(*, command: Command, event: Event, reason: str) -> Clock:
    """For `clock.reopened`."""
    return archive_clock(command=command, clock=_clock_of(event), reason=reason)


def undo_offer(*, command: Command, event: Event, reason: str) -> Clock:
    """For `help.offered`."""
    offer = HelpOffer.objects.filter(event=event).first()
    if offer is None:
        raise Refusal("already_undone", "That offer was already withdrawn.")
    return withdraw_help(command=command, offer=offer, reason=reason)


def latest_change(clock: Clock) -> Change | None:
    """The latest that stands: neither an undo nor undone."""
    return clock.changes.filter(reverses=None, reversal=None).order_by("id").last()


def _reverse(command: Command, clock: Clock, change: Change, announce: Callable[[], Event]) -> None:
    latest = latest_change(clock)
    if latest is None or Change.objects.filter(reverses=change).exists():
        raise Refusal("already_undone", "That was already undone.")
    if change != latest:
        obstacle = latest.event.text_for(command.viewer)
        raise Refusal("not_latest", f"Undo the clock's later change first: {obstacle}")
    amount, growth = -change.amount, -change.growth
    move_clock(command, clock, announce, amount=amount, growth=growth, reverses=change)


def _clock_of(event: Event) -> Clock:
    return Clock.objects.get(audience=event.audience_id)
