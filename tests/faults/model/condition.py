"""Inspiration and Fatigue."""
from tests.faults.model.world import GM, Row, command, need, undoes


@command(3)
def adjust_inspiration(world):
    hero, amount = _adjustment(world, "inspiration", [-1, 1, 2])
    inspire(world, hero, amount)
    world.log("inspiration.adjusted", hero, -amount)


@undoes("inspiration.adjusted", "inspiration.granted")
def inspire(world, hero, amount):
    hero.add(inspiration=amount)
    if not hero.inspiration:
        take_asked_fatigue(hero)


@command(2)
def adjust_fatigue(world):
    hero, amount = _adjustment(world, "fatigue", [-1, 1, 2])
    gains = [tire(hero) for _ in range(amount)]
    hero.add(fatigue=min(amount, 0))
    world.log("fatigue.adjusted", hero, amount, gains)


@undoes("fatigue.adjusted")
def _adjust_back(world, hero, amount, gains):
    hero.add(fatigue=max(-amount, 0))
    call_off_fatigue(gains)


def _adjustment(world, resource, amounts):
    hero, amount = world.pick(world.heroes), world.pick(amounts)
    world.send(GM, f"characters/{hero.id}/adjust/", resource=resource, amount=amount, reason="So.")
    need(hero.is_active)
    return hero, amount


@command(2)
def answer_fatigue(world):
    hero, avoid = world.pick(world.heroes), world.chance(0.5)
    world.send(world.acting_for(hero), f"characters/{hero.id}/answer-fatigue/", avoid=avoid)
    need(gain := hero.asked)
    _settle(gain, "avoided" if avoid else "taken")
    world.log(f"fatigue.{gain.fate}", hero, gain)


@undoes("fatigue.taken", "fatigue.avoided")
def _ask_again(world, hero, gain):
    need(gain.fate != "void" and hero.is_active and not hero.asked)
    call_off_fatigue([gain])
    need(hero.inspiration)
    hero.asked, gain.fate = gain, "asked"


def tire(hero):
    """One Fatigue, which a holder of Inspiration is asked about."""
    take_asked_fatigue(hero)
    hero.asked = gain = Row(hero=hero, fate="asked")
    if not hero.inspiration:
        take_asked_fatigue(hero)
    return gain


def take_asked_fatigue(hero):
    if hero.asked:
        _settle(hero.asked, "taken")


def call_off_fatigue(gains):
    for gain in gains:
        gain.hero.add(fatigue=-(gain.fate == "taken"), inspiration=gain.fate == "avoided")
        if gain.fate == "asked":
            gain.hero.asked = None
        gain.fate = "void"


def _settle(gain, fate):
    gain.hero.add(fatigue=fate == "taken", inspiration=-(fate == "avoided"))
    gain.hero.asked, gain.fate = None, fate
