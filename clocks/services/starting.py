"""Starting a roll, for one character or a group."""
from collections.abc import Sequence
from typing import Any

from django.db.models import Q, QuerySet, TextChoices

from campaign import limits
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.prepared import prepared
from campaign.refusals import Invalid, Refusal
from campaign.viewer import Viewer
from campaign.wording import counted, listed
from characters.models.characters import Character
from characters.services.control import require_active, require_control
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll, Roller, RollStatus
from clocks.rules.modifiers import allowed_scores, best_score
from clocks.services.announcing import clock_event, log_roll, on_clock
from clocks.services.casting import Entry, cast_for
from clocks.services.helping import name_helper, require_in_audience
from clocks.services.progress import require_open
from clocks.services.resolving import carry_on, resolve_in_turn
from clocks.services.talents import listed_skills, talents_of

ROLL_STARTED = clock_event(
    "roll.started",
    lambda data: f"A {data['score']} roll{on_clock(data)} began"
    f" for {listed(data['rollers'] or [])}.",
)
ROLL_CALLED = EventType(
    "roll.called", "{character} is asked to roll {score}.", SeenBy.CHARACTER, "rolls", inbox=True
)


class Casting(TextChoices):
    """Whose dice are cast as a roll starts, besides those that are entered."""

    OWN = "own", "The caller's characters, and those with no player"
    ALL = "all", "Everybody's"
    NONE = "none", "Nobody's"


def start_roll(
    *,
    command: Command,
    entries: Sequence[Entry],
    clock: Clock | None = None,
    skill_score: str = "",
    ability: str = "",
    cast: str = Casting.OWN,
) -> Roll:
    """The roll waits for the dice that aren't cast. The Skill Score defaults to the best."""
    viewer, characters = command.viewer, [entry.character for entry in entries]
    viewer.require_rules(RuleSet.DICE)
    if not 0 < len(set(characters)) == len(characters) <= limits.ROLLERS:
        raise Invalid({"rollers": [f"Name 1 to {limits.ROLLERS} characters, each once."]})
    if bool(clock) == bool(ability) or ability and skill_score:
        raise Invalid({"": ["Give either a clock and a Skill Score, or an ability."]})
    if not any(character.is_open_to(viewer) for character in characters):
        require_control(viewer, characters[0])
    for entry in entries:
        if cast == Casting.ALL or entry.die or entry.helper:
            require_control(viewer, entry.character)
        require_active(entry.character)
    if clock:
        _require_free_to_roll(command, clock, characters)
        skill_score = _skill_score(command, clock, characters, skill_score)
    else:
        _accept_plain_rolls(command, [each for each in characters if each.is_played_by(viewer)])

    campaign = command.campaign
    roll = Roll.objects.create(
        campaign=campaign, clock=clock, skill_score=skill_score, ability=ability, day=campaign.day
    )
    roll.group = [Roller(roll=roll, character=character) for character in characters]
    for roller, entry in zip(roll.group, entries):
        name_helper(command, roll, roller, entry.helper, entry.swap)
    casts = [_casts_now(viewer, entry, cast) for entry in entries]
    if len(entries) > 1 or not all(casts):
        log_roll(command, ROLL_STARTED, roll)
    for roller, entry, casts_now in zip(roll.group, entries, casts):
        if casts_now:
            cast_for(command, roll, roller, entry.die)
        else:
            roller.save()
            command.log(ROLL_CALLED, character=entry.character, score=roll.score_name)
    carry_on(command, roll)
    return roll


def call_rolls(
    *, command: Command, characters: Sequence[Character], together: bool, **terms: Any
) -> list[Roll]:
    """One group roll, or a roll each. `terms` are those of `start_roll`."""
    groups = [characters] if together else [[character] for character in characters]
    rolls: list[Roll] = []
    for group in groups:
        # Self-serve rolls may resolve at once, and complete the clock for those who follow.
        if not rolls or rolls[-1].clock is None or rolls[-1].clock.is_open:
            entries = [Entry(character) for character in group]
            rolls.append(start_roll(command=command, entries=entries, **terms))
    return rolls


def spent_rolls(day: int) -> QuerySet[Roller]:
    """The parts in rolls that count against a day's allowance."""
    rollers = Roller.objects.filter(roll__day=day).exclude(roll__status=RollStatus.VOID)
    return rollers.filter(~Q(dice=[]))


def _casts_now(viewer: Viewer, entry: Entry, cast: str) -> bool:
    is_own = not entry.character.player_id or entry.character.is_played_by(viewer)
    return bool(entry.die) or cast == Casting.ALL or cast == Casting.OWN and is_own


def _require_free_to_roll(command: Command, clock: Clock, characters: list[Character]) -> None:
    require_open(clock)
    require_in_audience(clock, characters)
    if busy := _busy(clock.campaign_id, clock, characters).first():
        raise Refusal("roll_open", f"{busy.character} already has an open roll on that clock.")
    if clock.self_serve and clock.rolls_per_day:
        spent = _spent(clock, characters, command.campaign.day)
        for character in characters:
            if spent.count((character.id,)) >= clock.rolls_per_day:
                allowance = counted(clock.rolls_per_day, "roll")
                raise Refusal("no_rolls_left", f"{character} has used today's {allowance} on it.")


@prepared
def _busy(campaign_id: int, clock: Clock, characters: list[Character]) -> QuerySet[Roller]:
    theirs = Roller.objects.filter(roll__clock=clock, character__in=characters)
    return theirs.filter(roll__in=Roll.unsettled_in(campaign_id), dropped=False)[:1]


@prepared
def _spent(clock: Clock, characters: list[Character], day: int) -> QuerySet[Any]:
    theirs = spent_rolls(day).filter(roll__clock=clock, character__in=characters)
    return theirs.values_list("character")


def _skill_score(command: Command, clock: Clock, characters: list[Character], named: str) -> str:
    if not named:
        group = list(talents_of(command.campaign, characters).values())
        return best_score(clock.skill_scores, listed_skills(command.campaign, clock), group)
    allowed = allowed_scores(clock.skill_scores)
    if named not in allowed:
        message = f"That clock takes {listed(map(str.title, allowed), 'or')}."
        raise Refusal("wrong_skill_score", message, field="skill_score")
    return named


def _accept_plain_rolls(command: Command, characters: list[Character]) -> None:
    """Rolling again accepts one's earlier plain rolls, so that they don't pile up."""
    plain = Roll.objects.filter(campaign=command.campaign, clock=None, status=RollStatus.OPEN)
    theirs = plain.filter(rollers__character__in=characters, rollers__dropped=False)
    for roll in theirs.distinct():
        resolve_in_turn(command, roll)
