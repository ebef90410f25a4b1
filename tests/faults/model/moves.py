"""Choosing the next step: a command or an undo, and whether the model should accept it."""
import pickle
from functools import partial
from typing import NamedTuple

from tests.faults.model import checks, clocks, condition, days, growth, rolls, trade
from tests.faults.model.world import COMMANDS, GM, UNDOS, NothingToPick, Refused, need

DONE, REFUSED, FORBIDDEN = "done", "refused", "forbidden"
UNDO_WEIGHT, REFUSAL_WEIGHT, INTRUSION_WEIGHT = 0.25, 0.4, 0.05
MOST_DRAWS = 300


class Goal(NamedTuple):
    name: str
    outcome: str


def _undo(event_type, world):
    deed = world.pick(deed for deed in world.deeds if deed.type == event_type)
    world.send(GM, f"events/{deed.id}/undo/")
    need(not deed.undone)
    deed.undone, count = True, len(world.deeds)
    UNDOS[deed.type](world, deed.hero, *deed.arguments)
    # An undo can't itself be undone.
    del world.deeds[count:]


PLAYS = {name: command.play for name, command in COMMANDS.items()}
PLAYS |= {f"undo {name}": partial(_undo, name) for name in UNDOS}


def goals_in(*modules):
    """Each with its weight."""
    names = {module.__name__ for module in modules}
    goals = {}
    for name, (play, weight, refusable) in COMMANDS.items():
        if play.__module__ in names:
            goals[Goal(name, DONE)] = weight
            if refusable:
                goals[Goal(name, REFUSED)] = REFUSAL_WEIGHT
            if play is not days.wait:
                goals[Goal(name, FORBIDDEN)] = INTRUSION_WEIGHT
    for event_type, undo in UNDOS.items():
        if undo.__module__ in names:
            goals[Goal(f"undo {event_type}", DONE)] = UNDO_WEIGHT
            goals[Goal(f"undo {event_type}", REFUSED)] = UNDO_WEIGHT * REFUSAL_WEIGHT
    return goals


GROWTH, TRADE, CHECKS, DAYS = map(goals_in, (growth, trade, checks, days))
DICE = goals_in(clocks, rolls, condition)
EVERYTHING = GROWTH | TRADE | CHECKS | DAYS | DICE


def draw_move(world, goals, random):
    """A goal that the model can meet now, and the world after its command."""
    saved = pickle.dumps(world)
    for goal in random.choices(list(goals), list(goals.values()), k=MOST_DRAWS):
        trial = pickle.loads(saved)
        trial.begin(random)
        try:
            PLAYS[goal.name](trial)
            is_met = goal.outcome != REFUSED
        except Refused:
            is_met = goal.outcome == REFUSED
        except NothingToPick:
            continue
        if is_met:
            del trial.random
            return goal, trial
    return None
