"""What time, the day's end and a retirement do to rolls."""
from collections.abc import Iterator
from datetime import datetime

from django.db.models import Min, Q, QuerySet

from campaign.command import Command
from campaign.models.events import Event
from characters.models.characters import Character
from clocks.models.clocks import HelpOffer
from clocks.models.rolls import Roll, Roller, RollStatus
from clocks.services.amending import drop
from clocks.services.casting import roller_of
from clocks.services.resolving import resolve_in_turn


def resolve_due_rolls(*, command: Command) -> datetime | None:
    rolls = Roll.objects.filter(campaign=command.campaign, status=RollStatus.OPEN)
    for roll in _each_current(rolls.filter(due_at__lte=command.now).order_by("due_at", "turn")):
        resolve_in_turn(command, roll)
    next_due: datetime | None = rolls.aggregate(due=Min("due_at"))["due"]
    return next_due


def resolve_self_serve_rolls(*, command: Command) -> None:
    """Groups go on without those who never rolled, after the rolls that were fully cast."""
    rolls = Roll.objects.filter(
        Q(clock=None) | Q(clock__self_serve=True), campaign=command.campaign
    )
    for roll in _each_current(rolls.filter(status=RollStatus.WAITING).order_by("id")):
        drop(command, roll, [roller for roller in roll.group if not roller.dice])
    for roll in _each_current(rolls.filter(status=RollStatus.OPEN).order_by("turn")):
        resolve_in_turn(command, roll)


def withdraw_character(*, command: Command, character: Character, event: Event) -> None:
    HelpOffer.objects.filter(Q(helper=character) | Q(character=character)).delete()
    rolls = Roll.unsettled_in(command.campaign.id)
    # Help that was assigned, but that no die has used yet.
    promised = Roller.objects.filter(roll__in=rolls, dice=[], helper=character)
    promised.update(helper=None, helper_name="", swap="")
    for roll in _each_current(rolls.filter(rollers__character=character, rollers__dropped=False)):
        drop(command, roll, [roller_of(roll, character)])


def _each_current(rolls: QuerySet[Roll]) -> Iterator[Roll]:
    """Each is read only when its turn comes, since settling one may settle others."""
    for roll_id in list(rolls.values_list("id", flat=True)):
        yield from rolls.filter(pk=roll_id).select_related("clock__audience")
