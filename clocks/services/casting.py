"""Starting a roll, and casting its dice."""
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet, TextChoices

from campaign import limits
from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.refusals import Forbidden, Invalid, Refusal
from campaign.viewer import Viewer
from campaign.wording import counted, listed
from characters.models.characters import Character
from characters.services.control import require_active, require_control, require_in_play
from characters.services.fatigue import take_asked_fatigue
from clocks import dice
from clocks.models.clocks import Clock
from clocks.models.rolls import UNSETTLED, Die, Roll, Roller, RollStatus
from clocks.rules.modifiers import allowed_scores, best_score, bonuses, helped_score
from clocks.rules.outcomes import FACES
from clocks.services.announcing import clock_event, log_roll, on_clock
from clocks.services.helping import name_helper, require_in_audience
from clocks.services.progress import require_open
from clocks.services.resolving import carry_on, require_unsettled, resolve_in_turn
from clocks.services.talents import Helper, listed_skills, talents_of


def arithmetic(data: Data) -> str:
    total = data["face"] + data["modifier"]
    entered = " (entered)" if data["entered"] else ""
    critical = " A Critical!" if data["face"] == FACES else ""
    return f"{data['face']}{entered} + {data['modifier']} = {total}.{critical}"


ROLL_STARTED = clock_event(
    "roll.started",
    lambda data: f"A {data['score']} roll{on_clock(data)} began"
    f" for {listed(data['rollers'] or [])}.",
)
ROLL_CALLED = EventType(
    "roll.called", "{character} is asked to roll {score}.", SeenBy.CHARACTER, "rolls", inbox=True
)
ROLL_CAST = clock_event(
    "roll.cast",
    lambda data: f"{data['character']} rolled {data['score']}{on_clock(data)}"
    + (f" with help from {data['helper']}" if data["helper"] else "")
    + f": {arithmetic(data)}",
)


class Casting(TextChoices):
    """Whose dice are cast as a roll starts, besides those that are entered."""

    OWN = "own", "The caller's characters, and those with no player"
    ALL = "all", "Everybody's"
    NONE = "none", "Nobody's"


@dataclass(frozen=True)
class Entry:
    """What is said for one roller."""

    character: Character
    # A physical die's face.
    die: int | None = None
    helper: Helper | None = None
    swap: str = ""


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
            _cast(command, roll, roller, entry.die)
        else:
            roller.save()
            command.log(ROLL_CALLED, character=entry.character, score=roll.score_name)
    carry_on(command, roll)
    return roll


def cast_die(*, command: Command, roll: Roll, entry: Entry) -> Roll:
    """Roll for a character whom a roll waits for. A helper whom a GM assigned is the default."""
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, entry.character)
    roller = roller_of(roll, entry.character)
    if roller.dice:
        raise Refusal("already_cast", f"{entry.character} has rolled. Only Inspiration rerolls.")
    require_unsettled(roll)
    if entry.helper:
        name_helper(command, roll, roller, entry.helper, entry.swap)
    roller.character = entry.character
    _cast(command, roll, roller, entry.die)
    carry_on(command, roll)
    return roll


def roller_of(roll: Roll, character: Character) -> Roller:
    for roller in roll.group:
        if roller.character_id == character.id:
            return roller
    raise Refusal("not_in_roll", f"{character} has no part in that roll.")


def throw(command: Command, face: int | None, *, paid_by: str | None = None) -> Die:
    """A die for the next event to be logged: the server's, unless a face is entered."""
    campaign = command.campaign
    if face and not (command.viewer.is_gm or campaign.players_enter_dice):
        raise Forbidden("no_entered_dice", "In this campaign, only a GM can enter a physical die.")
    return Die(
        face=face or dice.d20(),
        entered=bool(face),
        paid_by=paid_by,
        undone=False,
        event_number=campaign.last_event + 1,
    )


def numbers_of(roller: Roller) -> dict[str, int]:
    """What `arithmetic` reads."""
    die, modifier = roller.die, roller.modifier
    return dict(face=die["face"], entered=die["entered"], modifier=modifier, total=roller.total)


def spent_rolls(day: int) -> QuerySet[Roller]:
    """The parts in rolls that count against a day's allowance."""
    rollers = Roller.objects.filter(roll__day=day).exclude(roll__status=RollStatus.VOID)
    return rollers.filter(~Q(dice=[]))


def _casts_now(viewer: Viewer, entry: Entry, cast: str) -> bool:
    is_own = not entry.character.player_id or entry.character.is_played_by(viewer)
    return bool(entry.die) or cast == Casting.ALL or cast == Casting.OWN and is_own


def _cast(command: Command, roll: Roll, roller: Roller, face: int | None) -> None:
    character, helper = roller.character, roller.helper or roller.hireling
    take_asked_fatigue(command=command, character=character)
    roller.ability_scores = own = character.ability_scores
    if roll.clock:
        talents = talents_of(command.campaign, [character, helper] if helper else [character])
        scores, skills = talents[helper] if helper else (None, ())
        named = listed_skills(command.campaign, roll.clock)
        roller.score = helped_score(roll.skill_score, own, scores, roller.swap)
        roller.bonuses = bonuses(roll.skill_score, named, talents[character].skills, skills)
    else:
        roller.score = own[roll.ability]
    roller.dice = [throw(command, face)]
    roller.save()
    helped_by = roller.helper_name or None
    log_roll(command, ROLL_CAST, roll, character=character, helper=helped_by, **numbers_of(roller))


def _require_free_to_roll(command: Command, clock: Clock, characters: list[Character]) -> None:
    require_open(clock)
    require_in_audience(clock, characters)
    theirs = Q(roll__clock=clock, character__in=characters)
    for busy in Roller.objects.filter(theirs, roll__status__in=UNSETTLED, dropped=False)[:1]:
        raise Refusal("roll_open", f"{busy.character} already has an open roll on that clock.")
    if clock.self_serve and clock.rolls_per_day:
        spent = list(spent_rolls(command.campaign.day).filter(theirs).values_list("character"))
        for character in characters:
            if spent.count((character.id,)) >= clock.rolls_per_day:
                allowance = counted(clock.rolls_per_day, "roll")
                raise Refusal("no_rolls_left", f"{character} has used today's {allowance} on it.")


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
    for roll in plain.filter(rollers__character__in=characters).distinct():
        resolve_in_turn(command, roll)
