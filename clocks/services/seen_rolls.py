"""Rolls as a viewer may see them. Pages and the API show nothing else of a roll."""
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any

from django.db.models import Case, F, QuerySet, Value, When

from campaign.models.rows import any_of
from campaign.prepared import prepared
from campaign.viewer import Viewer
from clocks.models.clocks import Clock
from clocks.models.rolls import UNSETTLED, Die, Grant, Roll, Roller, RollStatus
from clocks.rules.modifiers import Bonus
from clocks.rules.outcomes import FACES, mean, readable, result_of


@dataclass
class SeenRoller:
    character: int
    name: str
    # Whether the viewer may act for the character.
    controlled: bool
    dropped: bool
    asks_reroll: bool
    helper: int | None
    helper_name: str | None
    dice: list[Die]
    die: int | None = None
    entered: bool = False
    modifier: int | None = None
    total: int | None = None
    # These come from the sheet, so only its player and the GMs see them.
    hireling: int | None = None
    inspiration: int | None = None
    score: int | None = None
    skills: list[Bonus] | None = None

    @property
    def critical(self) -> bool:
        return self.die == FACES

    @property
    def struck_faces(self) -> list[int]:
        standing = [die for die in self.dice if not die["undone"]][-1:]
        return [die["face"] for die in self.dice if die not in standing]


@dataclass
class SeenRoll:
    id: int
    day: int
    status: str
    skill_score: str | None
    ability: str | None
    score_name: str
    needs_no_gm: bool
    due_at: datetime | None
    turn: int
    rollers: list[SeenRoller]
    # None for a plain roll, and for a roller who may not see the clock.
    clock: Clock | None = None
    mean: Fraction | None = None
    dc: int | None = None
    outcome: str | None = None
    change: int | None = None
    fatigue: bool | None = None
    # What resolving it now would give. `change` and `fatigue` are then a forecast too.
    pending_outcome: str | None = None
    grant: str | None = None

    @property
    def total(self) -> float | None:
        return None if self.mean is None else readable(self.mean)

    @property
    def is_unsettled(self) -> bool:
        return self.status in UNSETTLED

    @property
    def offers_grant(self) -> bool:
        return self.grant == Grant.OFFERED

    @property
    def group(self) -> list[SeenRoller]:
        return [roller for roller in self.rollers if not roller.dropped]


def rollers_in(viewer: Viewer, *choices: QuerySet[Roll]) -> QuerySet[Any]:
    """All that `as_seen` needs of the rolls in any of the choices."""
    whole = (
        When(Roll.in_the_open(viewer, through="roll__"), then=True) if not viewer.is_gm else None
    )
    return (
        Roller.objects.filter(roll__in=any_of(choices))
        .select_related("roll__clock")
        .defer("roll__clock__notes", "ability_scores")
        .annotate(
            whole=Case(whole, default=False) if whole else Value(True),
            name=F("character__name"),
            inspiration=F("character__inspiration"),
        )
    )


def as_seen(viewer: Viewer, rows: Iterable[Any]) -> list[SeenRoll]:
    """The rolls of `rollers_in`, newest first."""
    rolls: dict[Roll, list[SeenRoller]] = defaultdict(list)
    seen_whole = set()
    for row in sorted(rows, key=lambda row: (-row.roll_id, row.id)):
        if row.whole:
            seen_whole.add(row.roll_id)
        if row.whole or _controls(viewer, row):
            rolls[row.roll].append(_see_roller(viewer, row, row.name, row.inspiration))
    return [_see(viewer, roll, parts, roll.id in seen_whole) for roll, parts in rolls.items()]


def seen_rolls(viewer: Viewer, roll_ids: list[int]) -> list[SeenRoll]:
    return as_seen(viewer, _rollers_of(viewer, roll_ids))


def seen_roll(viewer: Viewer, roll: Roll) -> SeenRoll:
    return seen_rolls(viewer, [roll.id])[0]


@prepared
def _rollers_of(viewer: Viewer, roll_ids: list[int]) -> QuerySet[Any]:
    return rollers_in(viewer, Roll.objects.filter(pk__in=roll_ids))


def _controls(viewer: Viewer, roller: Roller) -> bool:
    return viewer.is_gm or roller.character_id in viewer.character_ids


def _see_roller(viewer: Viewer, roller: Roller, name: str, inspiration: int) -> SeenRoller:
    seen = SeenRoller(
        character=roller.character_id,
        name=name,
        controlled=_controls(viewer, roller),
        dropped=roller.dropped,
        asks_reroll=roller.asks_reroll,
        helper=roller.helper_id,
        helper_name=roller.helper_name or None,
        dice=roller.dice,
    )
    if roller.dice:
        seen.die, seen.entered = roller.die["face"], roller.die["entered"]
        seen.modifier, seen.total = roller.modifier, roller.total
    if seen.controlled:
        seen.hireling, seen.inspiration = roller.hireling_id, inspiration
        if roller.dice:
            seen.score, seen.skills = roller.score, roller.bonuses
    return seen


def _see(viewer: Viewer, roll: Roll, rollers: list[SeenRoller], whole: bool) -> SeenRoll:
    seen = SeenRoll(
        id=roll.id,
        day=roll.day,
        status=roll.status,
        skill_score=roll.skill_score or None,
        ability=roll.ability or None,
        score_name=roll.score_name,
        needs_no_gm=roll.needs_no_gm,
        due_at=roll.due_at,
        turn=roll.turn or 0,
        rollers=rollers,
        grant=roll.grant or None if viewer.is_gm else None,
    )
    # Without the clock, these are only the viewer's own, and so is their mean.
    totals = [each.total for each in seen.group if each.total is not None]
    if totals and len(totals) == len(seen.group):
        seen.mean = mean(totals)
    clock = seen.clock = roll.clock if whole else None
    if clock is None or clock.filled_for(viewer) is None:
        return seen
    if roll.outcome:
        seen.outcome, seen.change, seen.fatigue = roll.outcome, roll.change, roll.fatigue
    if clock.dc_for(viewer) is not None:
        seen.dc = clock.dc if seen.is_unsettled else roll.dc
        if roll.status == RollStatus.OPEN:
            result = result_of(totals, clock.dc, clock.segments, clock.filled)
            seen.pending_outcome, seen.fatigue = result.outcome, result.fatigue
            seen.change = result.filled - clock.filled
    return seen
