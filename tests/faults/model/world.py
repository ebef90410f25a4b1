"""What the model knows of a campaign, and how its commands are declared."""
from collections import Counter
from datetime import datetime, timezone
from typing import Callable, NamedTuple

START = datetime(2022, 7, 1, 12, tzinfo=timezone.utc)
ABILITIES = ("strength", "dexterity", "willpower")
GM = "gm"


class Refused(Exception):
    """A rule says no."""


class NothingToPick(Exception):
    """The command has nothing to act on yet."""


def need(condition):
    if not condition:
        raise Refused


class Command(NamedTuple):
    play: Callable
    # How often it is played, beside the others.
    weight: float
    # Otherwise no rule ever refuses it, and it is only forbidden to the wrong people.
    refusable: bool


COMMANDS = {}
# For each type of event, the function that undoes it.
UNDOS = {}


def command(weight=1, refusable=True):
    def declare(play):
        COMMANDS[play.__name__] = Command(play, weight, refusable)
        return play

    return declare


def undoes(*event_types):
    def declare(undo):
        UNDOS.update(dict.fromkeys(event_types, undo))
        return undo

    return declare


class Row:
    """Anything with an identity. It learns its id when it is first compared with Daybook's."""

    id = None

    def __init__(self, **fields):
        vars(self).update(fields)

    def add(self, **amounts):
        """No balance is ever negative."""
        for name, amount in amounts.items():
            setattr(self, name, getattr(self, name) + amount)
            need(getattr(self, name) >= 0)


class Hero(Row):
    def __init__(self, **fields):
        nothing = "bonus_exp earned_tokens inspiration fatigue savings".split()
        super().__init__(**dict.fromkeys(nothing, 0), **dict.fromkeys(ABILITIES, 1), **fields)
        self.status, self.advancement, self.unspent_exp = "active", 1, 5
        self.daily_tokens, self.today = 1, self.income
        self.saves_always = self.saves_tonight = False
        self.unlocks, self.goods = set(), Counter()
        # The Fatigue that they may still avoid.
        self.asked = None

    @property
    def is_active(self):
        return self.status == "active"


class World:
    """The game gives `heroes`, `items`, `unlocks`, `skills`, `hireling` and `trait_ids`."""

    def __init__(self, **given):
        vars(self).update(given)
        self.now = self.day_began_at = START
        self.day = self.advancement_cap = 1
        self.next_day_end = START.replace(day=2, hour=4)
        self.spends, self.requests, self.bonuses, self.orders = [], [], [], []
        self.checks, self.attempts, self.clocks, self.rolls, self.rollers = [], [], [], [], []
        self.offers, self.deeds, self.turn = [], [], 0

    def begin(self, random):
        self.random, self.request = random, None
        # What the server's dice must show during this command.
        self.faces = []

    def pick(self, rows):
        """Mostly one of the latest, which are the likeliest to be still in play."""
        if not (rows := list(rows)):
            raise NothingToPick
        return self.random.choice(rows[-3:] if self.chance(0.8) else rows)

    def chance(self, share):
        return self.random.random() < share

    def some_heroes(self):
        return self.random.sample(self.heroes, self.random.choice([1, 1, 2, 3]))

    def audience(self):
        """Named characters, or none for everybody."""
        return self.some_heroes() if self.chance(0.3) else []

    def acting_for(self, hero, audience=()):
        """Mostly the hero's player, if they can see what the audience can."""
        can_act = hero.player and hero in (audience or self.heroes)
        return hero.player if can_act and self.chance(0.75) else GM

    def send(self, sender, path, method="POST", **body):
        self.request = Row(sender=sender, method=method, path=path, body=body)

    def log(self, event_type, hero, *arguments):
        """Note an event that can be undone, with the arguments of the function that does it."""
        self.deeds.append(Row(type=event_type, hero=hero, arguments=arguments, undone=False))
