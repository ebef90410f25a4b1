"""Which clocks and rolls each panel and page lists. Every list is capped."""
from django.db.models import F, Q, QuerySet

from campaign.models.audiences import Audience
from campaign.models.events import Event
from campaign.services.history import log_of
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from clocks.models.clocks import Clock, ClockStatus
from clocks.models.rolls import UNSETTLED, Grant, Roll, Roller, RollStatus
from clocks.services.casting import ROLL_CAST
from clocks.services.clocks import CLOCK_REORDERED
from clocks.services.progress import ROLL_LAPSED
from clocks.services.rerolls import REROLL_ASKED, ROLL_REROLLED
from clocks.services.resolving import ROLL_RESOLVED
from clocks.services.seen_rolls import SeenRoll, seen_rolls
from clocks.services.starting import ROLL_STARTED

# A roll that was started earlier may be the one that was resolved last.
_RECENT = 3
# The dice of a roll are shown where it ends, so its steps need no rows of their own.
_STEPS = [ROLL_STARTED, ROLL_CAST, REROLL_ASKED, ROLL_REROLLED, CLOCK_REORDERED]
_ENDS = [ROLL_RESOLVED.name, ROLL_LAPSED.name]


def clocks_in_play(viewer: Viewer, party: Party | None = None) -> QuerySet[Clock]:
    """The open clocks in the GM's order, then the complete ones."""
    clocks = Clock.visible_to(viewer).filter(status__in=[ClockStatus.OPEN, ClockStatus.COMPLETE])
    if party:
        named = Audience.characters.through.objects.filter(character__parties=party)
        theirs = Q(audience__party=party) | Q(audience__in=named.values("audience"))
        clocks = clocks.filter(Q(audience__everybody=True) | theirs)
    return clocks.defer("notes").order_by("-status", "-position")


def rolls_of_sheet(viewer: Viewer, character: Character) -> list[SeenRoll]:
    """The character's unresolved rolls, those that ask for Inspiration, and today's last result."""
    unsettled = Roll.objects.filter(campaign=viewer.campaign, status__in=UNSETTLED)
    wanted = Q(rollers__character=character)
    if character.inspiration:
        wanted |= Q(rollers__asks_reroll=True)
    recent = Roller.objects.filter(character=character).order_by("-roll_id")[:_RECENT]
    rolls = seen_rolls(
        viewer,
        unsettled.filter(wanted, rollers__dropped=False),
        Roll.objects.filter(pk__in=recent.values("roll"), day=viewer.campaign.day),
    )
    own = [roll for roll in rolls if any(each.character == character.id for each in roll.group)]
    asking = [roll for roll in rolls if any(each.asks_reroll for each in roll.group)]
    ended = sorted((roll for roll in own if not roll.is_unsettled), key=lambda roll: roll.turn)
    shown = own + [roll for roll in asking if roll not in own]
    return [roll for roll in shown if roll.is_unsettled] + ended[-1:]


def rolls_in_queue(viewer: Viewer, among: Q, *, most: int) -> list[SeenRoll]:
    """The unresolved rolls that have waited longest for a GM, and Criticals to be answered."""
    rolls = Roll.visible_to(viewer).filter(among)
    # "open" sorts before "waiting", and a roll with a due time needs no GM.
    order = ("status", F("due_at").asc(nulls_first=True), "turn", "id")
    choices = [rolls.filter(status__in=UNSETTLED).order_by(*order)[:most]]
    if viewer.is_gm:
        choices.append(rolls.filter(grant=Grant.OFFERED).order_by("-id")[:_RECENT])
    return sorted(
        seen_rolls(viewer, *choices),
        key=lambda roll: (roll.status != RollStatus.OPEN, bool(roll.due_at), roll.turn, roll.id),
    )


def latest_rolls(viewer: Viewer, *, most: int) -> list[SeenRoll]:
    rolls = Roll.objects.filter(Roll.in_the_open(viewer), campaign=viewer.campaign)
    return seen_rolls(viewer, rolls.exclude(status=RollStatus.VOID).order_by("-id")[:most])


def history_of(
    viewer: Viewer, clock: Clock, *, before: int, most: int
) -> list[tuple[Event, SeenRoll | None]]:
    """The clock's events, newest first, each with the roll that it ended."""
    log = log_of(viewer).filter(audience=clock.audience_id, number__lt=before)
    events = list(log.exclude(type__in=[kind.name for kind in _STEPS])[:most])
    ends = [event for event in events if event.type in _ENDS]
    ended = dict(Roll.events.through.objects.filter(event__in=ends).values_list("event", "roll"))
    rolls = seen_rolls(viewer, Roll.objects.filter(pk__in=ended.values()))
    by_id = {roll.id: roll for roll in rolls}
    return [(event, by_id.get(ended.get(event.id, 0))) for event in events]
