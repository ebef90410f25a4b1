"""From an open roll to its result, by a GM, by its player or by itself."""
from datetime import timedelta

from django.db.models import QuerySet

from campaign.command import Command
from campaign.event_types import Data
from campaign.models.campaigns import RuleSet
from campaign.refusals import Forbidden, Refusal
from campaign.wording import listed
from characters.models.characters import Character, Status
from characters.services.audiences import characters_in
from characters.services.fatigue import gain_fatigue
from clocks.models.clocks import Clock
from clocks.models.rolls import UNSETTLED, Grant, Roll, RollStatus
from clocks.rules.outcomes import FACES, mean, readable, result_of
from clocks.services.announcing import clock_event, log_roll, movement, on_clock
from clocks.services.progress import lapse, move_clock

TIME_TO_REROLL = timedelta(minutes=5)


def _say_resolved(data: Data) -> str:
    if data["rollers"] is None:
        return f"A {data['score']} roll was resolved."
    verb = "got" if len(data["rollers"]) == 1 else "averaged"
    outcome = f": {data['outcome'].title()}" if data["outcome"] else ""
    fatigue = " The clock was empty, so that costs 1 Fatigue." if data.get("fatigue") else ""
    result = f"{listed(data['rollers'])} {verb} {data['total']}{on_clock(data)}{outcome}."
    return result + (fatigue or movement(data))


ROLL_RESOLVED = clock_event("roll.resolved", _say_resolved)


def require_unsettled(roll: Roll) -> None:
    if roll.status not in UNSETTLED:
        raise Refusal("roll_settled", f"That roll is already {roll.status}.")


def require_open_roll(roll: Roll) -> None:
    require_unsettled(roll)
    if roll.status == RollStatus.WAITING:
        raise Refusal(
            "roll_waiting", "Not every die is cast yet. A GM can roll for or drop anyone."
        )


def resolve_roll(*, command: Command, roll: Roll) -> Roll:
    """A GM resolves any open roll; a roller accepts one that needs no GM."""
    viewer = command.viewer
    viewer.require_rules(RuleSet.DICE)
    if not roll.needs_no_gm:
        viewer.require_gm()
    if not viewer.is_gm and not any(each.character.is_played_by(viewer) for each in roll.group):
        raise Forbidden("not_your_roll", "Only somebody who rolled, or a GM, can accept a roll.")
    require_open_roll(roll)
    resolve_in_turn(command, roll)
    return roll


def resolve_in_turn(command: Command, roll: Roll) -> None:
    """On a self-serve clock, earlier rolls go first, and one of them may complete it."""
    clock = roll.clock
    if clock and clock.self_serve:
        earlier = clock.rolls.filter(status=RollStatus.OPEN, turn__lt=roll.turn)
        for each in earlier.order_by("turn"):
            _resolve(command, each)
            if not clock.is_open:
                roll.status, roll.due_at = RollStatus.LAPSED, None
                return
    _resolve(command, roll)


def carry_on(command: Command, roll: Roll) -> None:
    """Take the next step after a roll's dice or members changed."""
    if not roll.group:
        return lapse(command, roll)
    if roll.clock and roll.grant in ("", Grant.OFFERED):
        critical = any(each.dice and each.die["face"] == FACES for each in roll.group)
        roll.grant = Grant.OFFERED if critical else ""
    if roll.status == RollStatus.WAITING and all(each.dice for each in roll.group):
        roll.status, roll.turn = RollStatus.OPEN, command.campaign.last_event
    if roll.status == RollStatus.OPEN and roll.needs_no_gm:
        if not _could_reroll(roll).filter(inspiration__gt=0).exists():
            return resolve_in_turn(command, roll)
        roll.due_at = command.now + TIME_TO_REROLL
        command.wake_at(roll.due_at)
    roll.save()


def reschedule_rolls(command: Command, clock: Clock) -> None:
    """Start or stop the timers of open rolls, as a clock becomes or ceases to be self-serve."""
    due_at = command.now + TIME_TO_REROLL if clock.self_serve else None
    if clock.rolls.filter(status=RollStatus.OPEN).update(due_at=due_at) and due_at:
        command.wake_at(due_at)


def _could_reroll(roll: Roll) -> QuerySet[Character]:
    if roll.clock is None:
        return Character.objects.filter(campaign=roll.campaign_id, status=Status.ACTIVE)
    if roll.clock.audience.hidden:
        return Character.objects.filter(pk__in=[each.character_id for each in roll.group])
    return characters_in(roll.clock.audience)


def _resolve(command: Command, roll: Roll) -> None:
    clock, totals = roll.clock, [each.total for each in roll.group]
    total = readable(mean(totals))
    roll.status, roll.due_at, roll.turn = RollStatus.RESOLVED, None, command.campaign.last_event
    if clock is None:
        roll.save()
        log_roll(command, ROLL_RESOLVED, roll, total=total, outcome=None)
        return
    roll.outcome, filled, roll.fatigue = result_of(totals, clock.dc, clock.segments, clock.filled)
    roll.dc, roll.change = clock.dc, filled - clock.filled
    roll.save()
    result = {name: getattr(roll, name) for name in ("dc", "outcome", "change", "fatigue")}
    event = move_clock(
        command,
        clock,
        lambda: log_roll(command, ROLL_RESOLVED, roll, total=total, **result),
        amount=roll.change,
        roll=roll,
    )
    if roll.fatigue:
        # Read again, since a reroll or an earlier roll may have changed their balances.
        tired = Character.objects.filter(pk__in=[each.character_id for each in roll.group])
        for character in tired.order_by("id"):
            gain_fatigue(command=command, character=character, event=event)
