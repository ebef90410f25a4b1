"""Short ways to play on clocks with the fixed cast."""
from characters.models.characters import Character
from characters.models.hirelings import Hireling
from characters.services.inspiration import grant_inspiration
from characters.services.spending import buy_unlock
from clocks.services.casting import Entry, cast_die
from clocks.services.clocks import start_clock
from clocks.services.progress import tick_clock
from clocks.services.resolving import resolve_roll
from clocks.services.starting import start_roll
from tests.support.acting import act, fresh


def add_clock(cast, title="The vault door", *, filled=0, **settings):
    """Four segments at DC 10. The cast's Skill Scores are all 2, so an 8 succeeds."""
    clock = act(cast.gm, start_clock, title=title, **{"segments": 4, "dc": 10} | settings)
    return act(cast.gm, tick_clock, clock=clock, amount=filled) if filled else clock


def add_hireling(cast, name="Mule", *, skills=(), **scores):
    hireling = cast.define(Hireling, name=name, character=cast.wren, **scores)
    hireling.skills.set(skills)
    cast.configure()
    return hireling


def roll(member, clock, *characters, die=None, helper=None, swap="", **terms):
    """Start a roll. The die and the helper are the first character's."""
    first, *others = map(fresh, characters)
    entries = [Entry(first, die, helper and fresh(helper), swap), *map(Entry, others)]
    return act(member, start_roll, clock=clock, entries=entries, **terms)


def cast_for(member, waiting, character, **entry):
    return act(member, cast_die, roll=waiting, entry=Entry(fresh(character), **entry))


def resolve(member, open_roll):
    return act(member, resolve_roll, roll=open_roll)


def play(cast, clock, die, character=None):
    """A GM enters a die and resolves it."""
    return resolve(cast.gm, roll(cast.gm, clock, character or cast.wren, die=die))


def inspire(cast, character, points=1):
    for _ in range(points):
        act(cast.gm, grant_inspiration, character=character, reason="Well played.")


def learn(cast, character, *skills):
    for skill in skills:
        act(cast.gm, buy_unlock, character=character, unlock=skill)


def set_scores(character, **scores):
    """Past the EXP that they would cost."""
    Character.objects.filter(pk=character.pk).update(**scores)


def totals(made):
    return [roller.total for roller in fresh(made).group]
