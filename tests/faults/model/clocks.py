"""Challenge Clocks, as a GM keeps them, and offers of help."""
from tests.faults.model.world import GM, Row, command, need, undoes

UNSETTLED = ("waiting", "open")


class Clock(Row):
    @property
    def status(self):
        if self.archived:
            return "archived"
        return "complete" if self.filled == self.segments else "open"


@command(refusable=False)
def start_clock(world):
    audience, skills = world.audience(), [world.pick(world.skills)] * world.chance(0.5)
    terms = {
        "segments": world.pick([2, 4, 7]),
        "dc": world.pick([10, 13, 20]),
        "self_serve": world.chance(0.5),
        "rolls_per_day": world.pick([1, 3, None]),
        "skill_scores": world.pick([[], [], ["cunning", "might"]]),
        "skills": skills,
    }
    world.send(GM, "clocks/", title="The vault", characters=audience, **terms)
    world.clocks.append(Clock(audience=audience, filled=0, archived=False, history=[], **terms))
    world.log("clock.started", None, world.clocks[-1])


@undoes("clock.started")
def _withdraw(world, _, clock):
    need(not clock.history)
    _archive(world, None, clock)


@command()
def tick_clock(world):
    clock, amount = world.pick(world.clocks), world.pick([-2, -1, 2])
    world.send(GM, f"clocks/{clock.id}/tick/", amount=amount)
    _tick(world, clock, amount)


def _tick(world, clock, amount):
    need(not clock.archived)
    change = move(world, clock, amount)
    need(change.amount)
    world.log("clock.ticked", None, clock, change)


@command(0.5)
def resize_clock(world):
    clock = world.pick(world.clocks)
    segments = world.random.choice([size for size in range(1, 6) if size != clock.segments])
    world.send(GM, f"clocks/{clock.id}/", "PATCH", segments=segments)
    need(segments >= clock.filled)
    world.log("clock.resized", None, clock, move(world, clock, 0, segments - clock.segments))


@command(0.3)
def archive_clock(world):
    clock = world.pick(world.clocks)
    world.send(GM, f"clocks/{clock.id}/archive/")
    _archive(world, None, clock)


@undoes("clock.reopened")
def _archive(world, _, clock):
    need(not clock.archived)
    clock.archived = True
    _lapse_if_closed(world, clock)
    world.log("clock.archived", None, clock)


@command()
def reopen_clock(world):
    clock = world.pick(world.clocks)
    world.send(GM, f"clocks/{clock.id}/reopen/")
    if clock.status == "complete":
        _tick(world, clock, -1)
    else:
        _bring_back(world, None, clock)


@undoes("clock.archived")
def _bring_back(world, _, clock):
    need(clock.archived)
    clock.archived = False
    world.log("clock.reopened", None, clock)


def move(world, clock, amount, growth=0):
    clock.segments += growth
    change = Row(amount=min(max(amount, -clock.filled), clock.segments - clock.filled))
    change.growth = growth
    clock.filled += change.amount
    clock.history.append(change)
    _lapse_if_closed(world, clock)
    return change


@undoes("clock.ticked", "clock.resized")
def move_back(world, _, clock, change):
    """Only a clock's latest change can be undone."""
    need(clock.history.pop() is change)
    clock.add(filled=-change.amount, segments=-change.growth)
    _lapse_if_closed(world, clock)


def _lapse_if_closed(world, clock):
    for roll in world.rolls:
        if roll.clock is clock and roll.status in UNSETTLED and clock.status != "open":
            roll.status = "lapsed"


@command(2)
def offer_help(world):
    clock, helper, hero = map(world.pick, (world.clocks, world.heroes, world.heroes))
    sender = world.acting_for(helper, clock.audience)
    world.send(sender, f"clocks/{clock.id}/offer-help/", helper=helper, character=hero)
    need(helper.is_active and helper is not hero)
    need_place_on(world, clock, hero)
    if not has_offered(world, clock, helper, hero):
        world.offers.append(Row(clock=clock, helper=helper, hero=hero))
        world.log("help.offered", hero, world.offers[-1])


@command(0.5, refusable=False)
def withdraw_help(world):
    offer = world.pick(world.offers)
    sender = world.acting_for(offer.helper, offer.clock.audience)
    world.send(sender, f"help-offers/{offer.id}/withdraw/")
    world.offers.remove(offer)


@undoes("help.offered")
def _take_back_offer(world, hero, offer):
    need(offer in world.offers)
    world.offers.remove(offer)


def has_offered(world, clock, helper, hero):
    return any((o.clock, o.helper, o.hero) == (clock, helper, hero) for o in world.offers)


def need_place_on(world, clock, hero):
    need(clock.status == "open" and hero.is_active and hero in (clock.audience or world.heroes))
