"""Daybook and the model agree after every step, and the audit finds nothing."""
from collections import Counter
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.faults.model import moves
from tests.faults.model.game import Game
from tests.faults.model.moves import DONE, EVERYTHING, FORBIDDEN, REFUSED, Goal
from tests.faults.model.world import COMMANDS
from tests.faults.soak import IS_SOAK, SEED, times

pytestmark = pytest.mark.django_db

# In parts, which can run side by side.
PARTS, STEPS = times(1, soak=4), times(100, soak=25_000)
# Hypothesis ends most games after a few rules, so each plays a run of steps.
RUN = times(10, soak=25)
LONGEST_TOUR = 600


@pytest.fixture(autouse=True)
def unthrottled(settings):
    settings.DAYBOOK_API_RATE = "100000/s"


def _playing(goals):
    @rule(random=st.integers(0, 2**32).map(Random))
    def play(self, random):
        for _ in range(RUN):
            self.game.step(goals, random)

    return play


class Table(RuleBasedStateMachine):
    """Hypothesis leaves some rules out of each game, which takes the others deeper."""

    growth = _playing(moves.GROWTH)
    trade = _playing(moves.TRADE)
    checks = _playing(moves.CHECKS)
    dice = _playing(moves.DICE)
    dice_and_days = _playing(moves.DICE | moves.DAYS)
    anything = _playing(EVERYTHING)

    def __init__(self, played):
        super().__init__()
        self.game, self.played = Game(), played

    def teardown(self):
        self.game.close()
        self.played.update(self.game.met)


@pytest.mark.parametrize("part", range(PARTS))
def test_random_games_agree_with_the_model(part):
    played = Counter()
    batch = settings(
        max_examples=times(3, soak=10),
        stateful_step_count=times(5, soak=8),
        suppress_health_check=HealthCheck.all(),
        phases=[Phase.generate],
    )
    seeds = count((SEED * PARTS + part) * STEPS)
    while played.total() < STEPS:
        run_state_machine_as_test(seed(next(seeds))(lambda: Table(played)), settings=batch)
    if IS_SOAK:
        assert {goal for goal in EVERYTHING if goal.outcome == DONE} <= played.keys()


@pytest.mark.one_pass
def test_one_game_reaches_a_success_and_a_refusal_of_every_command():
    unmet = {Goal(name, DONE) for name in COMMANDS}
    unmet |= {Goal(n, REFUSED if each.refusable else FORBIDDEN) for n, each in COMMANDS.items()}
    unmet &= EVERYTHING.keys()
    random = Random(0)
    with Game() as game:
        while unmet and game.met.total() < LONGEST_TOUR:
            game.step(EVERYTHING | dict.fromkeys(unmet, 30), random)
            unmet -= game.met.keys()
    assert unmet == set()
    assert {DONE, REFUSED} == {outcome for name, outcome in game.met if name.startswith("undo")}
