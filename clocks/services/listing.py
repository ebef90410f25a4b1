"""Which clocks and rolls each panel and page lists. Every list is capped."""
from collections.abc import Collection
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from campaign.models.events import Event
from campaign.prepared import prepared
from campaign.services.history import log_of
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from characters.services.audiences import concerning
from clocks.models.clocks import Clock, ClockStatus
from clocks.models.rolls import UNSETTLED, Grant, Roll, Roller, RollStatus
from clocks.services.casting import ROLL_CAST
from clocks.services.clocks import CLOCK_REORDERED
from clocks.services.progress import ROLL_LAPSED
from clocks.services.rerolls import REROLL_ASKED, ROLL_REROLLED
from clocks.services.resolving import ROLL_RESOLVED
from clocks.services.seen_rolls import SeenRoll, as_seen, rollers_in, seen_rolls
from clocks.services.starting import ROLL_STARTED

# A roll that was started earlier may be the one that was resolved last.
_RECENT = 3
# The dice of a roll are shown where it ends, so its steps need no rows of their own.
_STEPS = [ROLL_STARTED, ROLL_CAST, REROLL_ASKED, ROLL_REROLLED, CLOCK_REORDERED]
_ENDS = [ROLL_RESOLVED.name, ROLL_LAPSED.name]


@prepared
def clocks_in_play(viewer: Viewer, party: Party | None, *, most: int) -> QuerySet[Clock]:
    """The open clocks in the GM's order, then the complete ones."""
    clocks = Clock.visible_to(viewer).filter(status__in=[ClockStatus.OPEN, ClockStatus.COMPLETE])
    if party:
        clocks = clocks.filter(concerning(party))
    return clocks.select_related("audience").defer("notes").order_by("-status", "-position")[:most]


def rolls_of_sheet(viewer: Viewer, character: Character) -> list[SeenRoll]:
    """The character's unresolved rolls, those that ask for Inspiration, and today's last result."""
    rows = _sheets_rollers(viewer, character, viewer.campaign.day, character.inspiration > 0)
    rolls = as_seen(viewer, rows)
    own = [roll for roll in rolls if any(each.character == character.id for each in roll.group)]
    asking = [roll for roll in rolls if any(each.asks_reroll for each in roll.group)]
    ended = sorted((roll for roll in own if not roll.is_unsettled), key=lambda roll: roll.turn)
    shown = own + [roll for roll in asking if roll not in own]
    return [roll for roll in shown if roll.is_unsettled] + ended[-1:]


@prepared
def _sheets_rollers(
    viewer: Viewer, character: Character, day: int, inspired: bool
) -> QuerySet[Any]:
    unsettled = Roll.unsettled_in(viewer.campaign.id)
    wanted = Q(rollers__character=character)
    if inspired:
        wanted |= Q(rollers__asks_reroll=True)
    recent = Roller.objects.filter(character=character).order_by("-roll_id")[:_RECENT]
    return rollers_in(
        viewer,
        unsettled.filter(wanted, rollers__dropped=False),
        Roll.objects.filter(pk__in=recent.values("roll"), day=day),
    )


def rolls_in_queue(
    viewer: Viewer, *, most: int, party: Party | None = None, clock: Clock | None = None
) -> list[SeenRoll]:
    """The unresolved rolls that have waited longest for a GM, and Criticals to be answered."""
    return sorted(
        as_seen(viewer, _queued_rollers(viewer, party, clock, most=most)),
        key=lambda roll: (roll.status != RollStatus.OPEN, bool(roll.due_at), roll.turn, roll.id),
    )


@prepared
def _queued_rollers(
    viewer: Viewer, party: Party | None, clock: Clock | None, *, most: int
) -> QuerySet[Any]:
    rolls = Roll.visible_to(viewer)
    if party:
        members = Roller.objects.filter(roll=OuterRef("pk"), character__parties=party)
        rolls = rolls.filter(Exists(members))
    if clock:
        rolls = rolls.filter(clock=clock)
    # "open" sorts before "waiting", and a roll with a due time needs no GM.
    order = ("status", F("due_at").asc(nulls_first=True), "turn", "id")
    choices = [rolls.filter(status__in=UNSETTLED).order_by(*order)[:most]]
    if viewer.is_gm:
        choices.append(rolls.filter(grant=Grant.OFFERED).order_by("-id")[:_RECENT])
    return rollers_in(viewer, *choices)


def latest_rolls(viewer: Viewer, *, most: int) -> list[SeenRoll]:
    return as_seen(viewer, _latest_rollers(viewer, most=most))


@prepared
def _latest_rollers(viewer: Viewer, *, most: int) -> QuerySet[Any]:
    rolls = Roll.objects.filter(Roll.in_the_open(viewer), campaign=viewer.campaign)
    return rollers_in(viewer, rolls.exclude(status=RollStatus.VOID).order_by("-id")[:most])


def history_of(
    viewer: Viewer, clock: Clock, *, before: int, most: int
) -> list[tuple[Event, SeenRoll | None]]:
    """The clock's events, newest first, each with the roll that it ended."""
    events = _milestones(viewer, clock.audience_id, before, most=most)
    ended = dict(_rolls_ended_by([event.id for event in events if event.type in _ENDS]))
    rolls = seen_rolls(viewer, list(ended.values()))
    by_id = {roll.id: roll for roll in rolls}
    return [(event, by_id.get(ended.get(event.id, 0))) for event in events]


@prepared
def _milestones(viewer: Viewer, audience_id: int, before: int, *, most: int) -> QuerySet[Event]:
    log = log_of(viewer).filter(audience=audience_id, number__lt=before)
    return log.exclude(type__in=[kind.name for kind in _STEPS])[:most]


@prepared
def _rolls_ended_by(event_ids: list[int]) -> Collection[Any]:
    links = Roll.events.through.objects.filter(event__in=event_ids)
    pairs: Collection[Any] = links.values_list("event", "roll")
    return pairs
