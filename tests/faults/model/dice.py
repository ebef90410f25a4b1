"""What a die is worth, and how an open roll comes to its result."""
from datetime import timedelta
from fractions import Fraction

from tests.faults.model.clocks import UNSETTLED, move
from tests.faults.model.condition import tire
from tests.faults.model.world import ABILITIES, Row

_STR, _DEX, _WIL = ABILITIES
SKILL_SCORES = {
    "might": (_STR, _STR),
    "finesse": (_DEX, _DEX),
    "reason": (_WIL, _WIL),
    "cunning": (_DEX, _WIL),
    "grace": (_STR, _DEX),
    "courage": (_WIL, _STR),
}
TIME_TO_REROLL = timedelta(minutes=5)


class Roller(Row):
    """`skills` maps each Skill that counts to whether only the helper brought it."""

    @property
    def total(self):
        if self.dice:
            return self.dice[-1].face + self.score + sum(skill.bonus for skill in self.skills)


def fix_modifiers(roll, roller):
    hero = roller.hero
    roller.scores = {ability: getattr(hero, ability) for ability in ABILITIES}
    if roll.clock is None:
        roller.score = roller.scores[roll.score]
    else:
        roller.skills = dict.fromkeys(_applicable(roll, hero), False)
        apply_help(roll, roller)


def apply_help(roll, roller):
    pair, helper = SKILL_SCORES[roll.score], roller.helper
    roller.score = sum(roller.scores[ability] for ability in pair)
    roller.skills = {skill: False for skill, lent in roller.skills.items() if not lent}
    if helper:
        roller.score += max(getattr(helper, each) - roller.scores[each] for each in pair)
        roller.skills = dict.fromkeys(_applicable(roll, helper), True) | roller.skills


def _applicable(roll, person):
    listed = roll.clock.skills
    return [each for each in person.unlocks if each.skill_score == roll.score or each in listed]


def needs_no_gm(roll):
    return roll.clock is None or roll.clock.self_serve


def carry_on(world, roll):
    """After a roll's dice or members changed."""
    if not roll.group:
        roll.status = "lapsed"
        return
    faces = [roller.dice[-1].face for roller in roll.group if roller.dice]
    roll.is_critical = bool(roll.clock) and 20 in faces
    if roll.status == "waiting" and len(faces) == len(roll.group):
        world.turn += 1
        roll.status, roll.turn = "open", world.turn
    if roll.status == "open" and needs_no_gm(roll):
        roll.due_at = world.now + TIME_TO_REROLL
        witnesses = roll.clock and roll.clock.audience or world.heroes
        if not any(hero.inspiration and hero.is_active for hero in witnesses):
            resolve_in_turn(world, roll)


def drop(world, roll, rollers):
    for roller in rollers:
        roller.dropped = True
        roll.group.remove(roller)
    carry_on(world, roll)


def open_rolls(world):
    """In the order in which they were fully cast."""
    return sorted((roll for roll in world.rolls if roll.status == "open"), key=lambda r: r.turn)


def parts_of(world, hero):
    """The hero's part in each roll that isn't settled."""
    unsettled = (roll for roll in world.rolls if roll.status in UNSETTLED)
    return [(roll, each) for roll in unsettled for each in roll.group if each.hero is hero]


def resolve_in_turn(world, roll):
    if roll.clock and roll.clock.self_serve:
        for earlier in open_rolls(world):
            if earlier.clock is roll.clock and earlier.turn < roll.turn:
                _resolve(world, earlier)
    _resolve(world, roll)


def _resolve(world, roll):
    if roll.status != "open":
        return
    roll.status = "resolved"
    world.log("roll.resolved", None, roll)
    if clock := roll.clock:
        mean = Fraction(sum(roller.total for roller in roll.group), len(roll.group))
        roll.outcome, segments = _outcome(mean - clock.dc)
        if segments < 0 and not clock.filled:
            roll.gains = [tire(roller.hero) for roller in roll.group]
        roll.change = move(world, clock, segments)


def _outcome(margin):
    if margin <= -5:
        return "catastrophic", -1
    if margin >= 5:
        return "breakthrough", 2
    return ("success", 1) if margin >= 0 else ("failure", 0)
