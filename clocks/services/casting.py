"""Casting the dice of a roll."""
from dataclasses import dataclass

from campaign.command import Command
from campaign.event_types import Data
from campaign.models.campaigns import RuleSet
from campaign.refusals import Forbidden, Refusal
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.services.control import require_in_play
from characters.services.fatigue import take_asked_fatigue
from clocks import dice
from clocks.models.rolls import Die, Roll, Roller
from clocks.rules.modifiers import bonuses, helped_score
from clocks.rules.outcomes import FACES
from clocks.services.announcing import clock_event, log_roll, on_clock
from clocks.services.helping import name_helper
from clocks.services.resolving import carry_on, require_unsettled
from clocks.services.talents import Helper, listed_skills, talents_of


def arithmetic(data: Data) -> str:
    total = data["face"] + data["modifier"]
    entered = " (entered)" if data["entered"] else ""
    critical = " A Critical!" if data["face"] == FACES else ""
    return f"{data['face']}{entered} + {data['modifier']} = {total}.{critical}"


ROLL_CAST = clock_event(
    "roll.cast",
    lambda data: f"{data['character']} rolled {data['score']}{on_clock(data)}"
    + (f" with help from {data['helper']}" if data["helper"] else "")
    + f": {arithmetic(data)}",
)


@dataclass(frozen=True)
class Entry:
    """What is said for one roller."""

    character: Character
    # A physical die's face.
    die: int | None = None
    helper: Helper | None = None
    swap: str = ""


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
    cast_for(command, roll, roller, entry.die)
    carry_on(command, roll)
    return roll


def roller_of(roll: Roll, character: Character) -> Roller:
    for roller in roll.group:
        if roller.character_id == character.id:
            return roller
    raise Refusal("not_in_roll", f"{character} has no part in that roll.")


def may_enter_dice(viewer: Viewer) -> bool:
    return viewer.is_gm or viewer.campaign.players_enter_dice


def throw(command: Command, face: int | None, *, paid_by: str | None = None) -> Die:
    """A die for the next event to be logged: the server's, unless a face is entered."""
    if face and not may_enter_dice(command.viewer):
        raise Forbidden("no_entered_dice", "In this campaign, only a GM can enter a physical die.")
    return Die(
        face=face or dice.d20(),
        entered=bool(face),
        paid_by=paid_by,
        undone=False,
        event_number=command.campaign.last_event + 1,
    )


def numbers_of(roller: Roller) -> dict[str, int]:
    """What `arithmetic` reads."""
    die, modifier = roller.die, roller.modifier
    return dict(face=die["face"], entered=die["entered"], modifier=modifier, total=roller.total)


def cast_for(command: Command, roll: Roll, roller: Roller, face: int | None) -> None:
    """Fix the roller's modifiers, and give them their first die."""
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
