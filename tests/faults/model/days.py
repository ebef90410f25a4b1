"""The passing of hours and days, and characters' leaving and returning."""
from datetime import timedelta

from tests.faults.model import dice
from tests.faults.model.condition import take_asked_fatigue
from tests.faults.model.growth import cancel_petitions
from tests.faults.model.trade import call_off, deliver_due_orders, open_orders
from tests.faults.model.world import GM, command, need, undoes

WEALTH_TABLE = {0: 10, 1: 40, 2: 100}
DAY_ENDS_AT = 4
SHORTEST_DAY = timedelta(hours=12)


@command(2, refusable=False)
def wait(world):
    """No job runs, so the next request must settle all that fell due."""
    world.send(GM, "", "GET")
    until = world.now + timedelta(minutes=world.random.choice([1, 4, 5, 59, 60, 180, 960, 3000]))
    while (moment := min(_due_moments(world), default=until)) < until:
        _settle(world, moment)
    _settle(world, until)


def _due_moments(world):
    moments = [roll.due_at for roll in dice.open_rolls(world)] + [world.next_day_end]
    moments += [order.due_at for order in world.orders if order.status == "crafting"]
    return filter(None, moments)


def _settle(world, moment):
    world.now = moment
    deliver_due_orders(world)
    for roll in dice.open_rolls(world):
        if roll.due_at == moment:
            dice.resolve_in_turn(world, roll)
    if world.next_day_end == moment:
        _turn_day(world)


@command()
def end_day(world):
    day = world.day - world.chance(0.3)
    world.send(GM, "end-day/", day=day or 2)
    need(day == world.day)
    _turn_day(world)


@command(0.5, refusable=False)
def pause_or_resume(world):
    world.send(GM, "pause/" if world.next_day_end else "resume/")
    world.next_day_end = None if world.next_day_end else _next_end(world)


def _next_end(world):
    end = world.now.replace(hour=DAY_ENDS_AT, minute=0)
    while end <= world.now or world.day > 1 and end < world.day_began_at + SHORTEST_DAY:
        end += timedelta(days=1)
    return end


def _turn_day(world):
    for roll in filter(dice.needs_no_gm, world.rolls):
        if roll.status == "waiting":
            dice.drop(world, roll, [roller for roller in roll.group if not roller.dice])
    for roll in filter(dice.needs_no_gm, dice.open_rolls(world)):
        dice.resolve_in_turn(world, roll)
    for hero in world.heroes:
        take_asked_fatigue(hero)
        _save(hero)
        level = max(level for level in WEALTH_TABLE if level <= hero.perks.get("wealth", 0))
        hero.income = hero.today = WEALTH_TABLE[level] if hero.is_active else 0
        hero.daily_tokens = int(hero.is_active)
    world.day, world.day_began_at = world.day + 1, world.now
    world.next_day_end = world.next_day_end and _next_end(world)
    deliver_due_orders(world)


def _save(hero):
    amount = min(hero.income // 2, hero.today)
    if amount and hero.daily_tokens and (hero.saves_always or hero.saves_tonight):
        hero.add(savings=amount)
    elif amount and hero.earned_tokens and hero.saves_tonight:
        hero.add(savings=amount, earned_tokens=-1)
    hero.saves_tonight = False


@command(0.5, refusable=False)
def change_wealth(world):
    hero = world.pick(hero for hero in world.heroes if hero.is_active)
    hero.perks["wealth"] = world.pick([1, 2, 3])
    perks = [{"perk": world.trait_ids[name], "level": level} for name, level in hero.perks.items()]
    world.send(GM, f"characters/{hero.id}/", "PATCH", perks=perks)


@command(0.3)
def retire(world):
    hero = world.pick(world.heroes)
    world.send(GM, f"characters/{hero.id}/retire/")
    _retire(world, hero)


@undoes("character.returned")
def _retire(world, hero):
    need(hero.is_active)
    for order in open_orders(world, hero):
        call_off(world, order)
    hero.income = hero.today = hero.daily_tokens = 0
    hero.saves_tonight = False
    world.offers = [offer for offer in world.offers if hero not in (offer.helper, offer.hero)]
    for roller in world.rollers:
        if roller.helper is hero and not roller.dice:
            roller.helper = None
    while parts := dice.parts_of(world, hero):
        roll, roller = parts[0]
        dice.drop(world, roll, [roller])
    cancel_petitions(world, hero)
    take_asked_fatigue(hero)
    hero.status = "retired"
    world.log("character.retired", hero)


@command(2)
def bring_back(world):
    hero = world.pick(world.heroes)
    world.send(GM, f"characters/{hero.id}/return/")
    _bring_back(world, hero)


@undoes("character.retired")
def _bring_back(world, hero):
    need(not hero.is_active)
    hero.status = "active"
    world.log("character.returned", hero)
