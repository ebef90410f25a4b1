"""Rolling alone, in a group and with help; rerolls; and a GM's part in a roll."""
from tests.faults.model import dice
from tests.faults.model.clocks import UNSETTLED, has_offered, move_back, need_place_on
from tests.faults.model.condition import call_off_fatigue, inspire, take_asked_fatigue
from tests.faults.model.world import ABILITIES, GM, Row, command, need, undoes


@command(3)
def roll_alone(world):
    _start(world, world.pick(world.clocks), [world.pick(world.heroes)])


@command(3)
def roll_with_help(world):
    clock, hero, helper = map(world.pick, (world.clocks, world.heroes, world.heroes))
    _start(world, clock, [hero], world.hireling if world.chance(0.3) else helper)


@command(3)
def roll_as_group(world):
    _start(world, world.pick(world.clocks), world.random.sample(world.heroes, world.pick([2, 3])))


@command()
def roll_ability(world):
    _start(world, None, world.some_heroes())


def _start(world, clock, heroes, helper=None):
    sender = world.acting_for(heroes[0], clock.audience if clock else ())
    if helper is world.hireling and helper.master is not heroes[0]:
        sender = GM
    score = world.random.choice(list(dice.SKILL_SCORES) if clock else ABILITIES)
    entries = [{"character": hero} for hero in heroes]
    entries[0] |= _naming(world, helper) | _entered_die(world, sender)
    terms = {"clock": clock, "skill_score": score} if clock else {"ability": score}
    world.send(sender, "rolls/", rollers=entries, **terms)

    need(all(hero.is_active for hero in heroes))
    for hero in heroes:
        if clock:
            _need_free_to_roll(world, clock, hero, score)
        elif hero.player == sender:
            _accept_plain_rolls(world, hero)
    roll = Row(clock=clock, score=score, day=world.day, status="waiting", outcome="", gains=[])
    roll.due_at, roll.is_critical, roll.has_inspired = None, False, False
    blank = {"roll": roll, "helper": None, "dropped": False, "asks_reroll": False}
    roll.group = [dice.Roller(hero=hero, dice=[], skills={}, **blank) for hero in heroes]
    world.rolls.append(roll)
    world.rollers += roll.group
    _name_helper(world, sender, roll, roll.group[0], helper)
    for roller, entry in zip(roll.group, entries):
        if "die" in entry or roller.hero.player in (sender, None):
            _cast(world, roll, roller, entry)
    dice.carry_on(world, roll)


def _need_free_to_roll(world, clock, hero, score):
    need_place_on(world, clock, hero)
    need(score in (clock.skill_scores or dice.SKILL_SCORES))
    need(all(roll.clock is not clock for roll, _ in dice.parts_of(world, hero)))
    if clock.self_serve and clock.rolls_per_day:
        made = [each.roll for each in world.rollers if each.hero is hero and each.dice]
        today = [roll for roll in made if (roll.clock, roll.day) == (clock, world.day)]
        need(sum(roll.status != "void" for roll in today) < clock.rolls_per_day)


def _accept_plain_rolls(world, hero):
    for roll, _ in dice.parts_of(world, hero):
        if roll.clock is None:
            dice.resolve_in_turn(world, roll)


@command(5)
def cast_die(world):
    roll, hero, sender = _a_part(world)
    entry = _entered_die(world, sender)
    world.send(sender, f"rolls/{roll.id}/cast/", character=hero, **entry)
    roller = _roller(roll, hero, UNSETTLED)
    need(not roller.dice)
    _cast(world, roll, roller, entry)
    dice.carry_on(world, roll)


def _cast(world, roll, roller, entry):
    take_asked_fatigue(roller.hero)
    dice.fix_modifiers(roll, roller)
    _throw(world, roller, entry)
    world.log("roll.cast", roller.hero, roll)


@command(2)
def ask_reroll(world):
    roll, hero, sender = _a_part(world)
    world.send(sender, f"rolls/{roll.id}/ask-reroll/", character=hero)
    _roller(roll, hero, ["open"]).asks_reroll = True


@command(3)
def reroll(world):
    (roll, hero, _), payer = _a_part(world), world.pick(world.heroes)
    sender = world.acting_for(payer, roll.clock.audience if roll.clock else ())
    entry = _entered_die(world, sender)
    world.send(sender, f"rolls/{roll.id}/reroll/", character=hero, paid_by=payer, **entry)
    roller = _roller(roll, hero, ["open"])
    need(payer.is_active and (sender in (GM, hero.player) or roller.asks_reroll))
    inspire(world, payer, -1)
    roller.asks_reroll = False
    _throw(world, roller, entry)
    world.log("roll.rerolled", hero, roll, roller.dice[-1], payer)
    dice.carry_on(world, roll)


@undoes("roll.rerolled")
def _restore_die(world, hero, roll, die, payer):
    need(_roller(roll, hero, ["open"]).dice.pop() is die and payer.is_active)
    inspire(world, payer, 1)
    dice.carry_on(world, roll)


@command(3)
def resolve_roll(world):
    roll, hero, sender = _a_part(world)
    may_accept = dice.needs_no_gm(roll) and any(each.hero is hero for each in roll.group)
    world.send(sender if may_accept else GM, f"rolls/{roll.id}/resolve/")
    need(roll.status == "open")
    dice.resolve_in_turn(world, roll)


@command(0.5)
def void_roll(world):
    roll = world.pick(world.rolls)
    world.send(GM, f"rolls/{roll.id}/void/")
    _void(world, None, roll)


@undoes("roll.cast", "roll.resolved")
def _void(world, _, roll):
    need(roll.status not in ("void", "lapsed"))
    if roll.status == "resolved" and roll.clock:
        move_back(world, None, roll.clock, roll.change)
        call_off_fatigue(roll.gains)
    roll.status, roll.is_critical = "void", False


@command()
def drop_roller(world):
    roll, hero, _ = _a_part(world)
    world.send(GM, f"rolls/{roll.id}/drop/", character=hero)
    dice.drop(world, roll, [_roller(roll, hero, UNSETTLED)])


@command()
def set_helper(world):
    roll, hero, _ = _a_part(world)
    helper = world.random.choice([None, world.hireling, *world.heroes])
    world.send(GM, f"rolls/{roll.id}/set-helper/", character=hero, **_naming(world, helper))
    roller = _roller(roll, hero, UNSETTLED)
    _name_helper(world, GM, roll, roller, helper)
    if roller.dice and roll.clock:
        dice.apply_help(roll, roller)


@command()
def allow_skill(world):
    (roll, hero, _), skill = _a_part(world), world.pick(world.skills)
    world.send(GM, f"rolls/{roll.id}/allow-skill/", character=hero, skill=skill)
    roller = _roller(roll, hero, UNSETTLED)
    need(roll.clock and roller.dice and skill not in roller.skills)
    need(skill in hero.unlocks or roller.helper and skill in roller.helper.unlocks)
    roller.skills[skill] = skill not in hero.unlocks


@command()
def strike_skill(world):
    (roll, hero, _), skill = _a_part(world), world.pick(world.skills)
    world.send(GM, f"rolls/{roll.id}/strike-skill/", character=hero, name=skill.name)
    need(_roller(roll, hero, UNSETTLED).skills.pop(skill, None) is not None)


@command()
def inspire_witnesses(world):
    roll, witnesses = world.pick(world.rolls), world.some_heroes()
    world.send(GM, f"rolls/{roll.id}/inspire/", characters=witnesses)
    need(roll.is_critical and not roll.has_inspired)
    roll.has_inspired = True
    for hero in witnesses:
        need(hero.is_active)
        inspire(world, hero, 1)
        world.log("inspiration.granted", hero, -1)


def _a_part(world):
    """A roll, somebody who was named in it, and who acts for them."""
    live = [each for each in world.rollers if each.roll.status in UNSETTLED]
    roller = world.pick(live if world.chance(0.8) else world.rollers)
    return roller.roll, roller.hero, world.acting_for(roller.hero)


def _roller(roll, hero, statuses):
    parts = [each for each in roll.group if each.hero is hero]
    need(parts and roll.status in statuses)
    return parts[0]


def _naming(world, helper):
    return {"hireling" if helper is world.hireling else "helper": helper}


def _name_helper(world, sender, roll, roller, helper):
    if helper:
        need(roll.clock and all(helper is not each.hero for each in roll.group))
    if helper in world.heroes:
        need(helper.is_active)
        need(sender == GM or has_offered(world, roll.clock, helper, roller.hero))
    roller.helper = helper


def _entered_die(world, sender):
    return {"die": _face(world)} if sender == GM and world.chance(0.5) else {}


def _throw(world, roller, entry):
    if "die" not in entry:
        world.faces.append(_face(world))
    roller.dice.append(Row(face=entry.get("die") or world.faces[-1]))


def _face(world):
    return 20 if world.chance(0.15) else world.random.randint(1, 19)
