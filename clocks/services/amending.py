"""A GM's edits to a roll that isn't resolved yet."""
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.refusals import Refusal
from characters.models.characters import Character
from characters.models.constellations import Unlock
from clocks.models.rolls import Roll, Roller
from clocks.rules.modifiers import Bonus, bonuses, helped_score
from clocks.services.announcing import clock_event, log_roll, on_clock
from clocks.services.casting import roller_of
from clocks.services.helping import name_helper
from clocks.services.resolving import carry_on, require_unsettled
from clocks.services.talents import Helper, listed_skills, talents_of

ROLL_AMENDED = clock_event(
    "roll.amended",
    lambda data: f"{data['character']}'s roll{on_clock(data)} was adjusted"
    + (f": {data['edit']}" if "edit" in data else "")
    + (f". It now comes to {data['total']}." if data["total"] else "."),
)
ROLLER_DROPPED = clock_event(
    "roll.roller_dropped",
    lambda data: f"{data['character']} was dropped from a roll{on_clock(data)}.",
)


def set_helper(
    *, command: Command, roll: Roll, character: Character, helper: Helper | None, swap: str = ""
) -> Roll:
    """Assign or replace a roller's helper, or with None strike the help and its Skills."""
    roller = _amendable(command, roll, character)
    name_helper(command, roll, roller, helper, swap)
    if roller.dice and roll.clock:
        scores, skills = talents_of(command.campaign, [helper])[helper] if helper else (None, ())
        own = [each for each in roller.bonuses if not each["from_helper"]]
        brought = bonuses(roll.skill_score, listed_skills(command.campaign, roll.clock), (), skills)
        counted = {each["name"] for each in own}
        roller.bonuses = own + [each for each in brought if each["name"] not in counted]
        roller.score = helped_score(roll.skill_score, roller.ability_scores, scores, swap)
    return _record(command, roll, roller, f"{helper} helps" if helper else "help struck")


def spare_skills(roll: Roll, roller: Roller) -> dict[int, Bonus]:
    """The Skills of the roller and their helper that the roll doesn't count, by id."""
    if not roll.clock or not roller.dice:
        return {}
    helper = roller.helper or roller.hireling
    people = [helper, roller.character] if helper else [roller.character]
    counted = {each["name"] for each in roller.bonuses}
    return {
        skill.id: Bonus(name=skill.name, bonus=skill.bonus, from_helper=person is helper)
        for person, talents in talents_of(roll.campaign, people).items()
        for skill in talents.skills
        if skill.name not in counted
    }


def allow_skill(*, command: Command, roll: Roll, character: Character, skill: Unlock) -> Roll:
    roller = _amendable(command, roll, character)
    bonus = spare_skills(roll, roller).get(skill.id)
    if bonus is None:
        message = "Add only a Skill of the roller or their helper, once, to a die cast on a clock."
        raise Refusal("skill_not_available", message, field="skill")
    roller.bonuses.append(bonus)
    return _record(command, roll, roller, f"{bonus['name']} allowed")


def strike_skill(*, command: Command, roll: Roll, character: Character, name: str) -> Roll:
    """By name, since the roll keeps its Skills as they were when it was cast."""
    roller = _amendable(command, roll, character)
    bonus = next((each for each in roller.bonuses if each["name"] == name), None)
    if bonus is None:
        raise Refusal("skill_not_counted", f"That roll doesn't count {name}.", field="name")
    roller.bonuses.remove(bonus)
    return _record(command, roll, roller, f"{name} struck")


def drop_roller(*, command: Command, roll: Roll, character: Character) -> Roll:
    """Go on without them. A roll with nobody left lapses."""
    drop(command, roll, [_amendable(command, roll, character)])
    return roll


def drop(command: Command, roll: Roll, rollers: list[Roller]) -> None:
    for roller in rollers:
        roller.dropped = True
        roller.save(update_fields=["dropped"])
        log_roll(command, ROLLER_DROPPED, roll, character=roller.character)
        roll.group.remove(roller)
    carry_on(command, roll)


def _amendable(command: Command, roll: Roll, character: Character) -> Roller:
    command.viewer.require_gm(RuleSet.DICE)
    require_unsettled(roll)
    return roller_of(roll, character)


def _record(command: Command, roll: Roll, roller: Roller, edit: str) -> Roll:
    roller.save()
    total = roller.total if roller.dice else None
    # The edit may name a Skill, which is part of a private sheet.
    secrets = {"edit": edit}
    log_roll(command, ROLL_AMENDED, roll, character=roller.character, total=total, secrets=secrets)
    return roll
