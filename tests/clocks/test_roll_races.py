from functools import partial

import pytest

from clocks.services.rerolls import reroll_die
from tests.clocks.playing import add_clock, cast_for, inspire, resolve, roll
from tests.support.acting import act, fresh
from tests.support.races import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_roll_that_is_resolved_twice_at_once_counts_once(cast):
    clock = add_clock(cast)
    move = partial(resolve, cast.gm, roll(cast.gm, clock, cast.wren, die=8))
    assert (race(move, move), fresh(clock).filled) == (["done", "roll_settled"], 1)


def test_one_of_two_rolls_fills_the_last_segment(cast):
    clock = add_clock(cast, filled=3)
    rolls = [roll(cast.gm, clock, character, die=19) for character in (cast.wren, cast.tam)]
    assert race(*(partial(resolve, cast.gm, made) for made in rolls)) == ["done", "roll_settled"]
    assert sorted(fresh(made).status for made in rolls) == ["lapsed", "resolved"]


def test_a_reroll_racing_the_resolution_counts_or_costs_nothing(cast):
    inspire(cast, cast.wren)
    made = roll(cast.gm, add_clock(cast), cast.wren, die=5)
    reroll = partial(act, cast.gm, reroll_die, roll=made, character=cast.wren, die=19)
    answers = race(reroll, partial(resolve, cast.gm, made))
    assert (answers, fresh(made).outcome, fresh(cast.wren).inspiration) in [
        (["done", "done"], "breakthrough", 0),
        (["done", "roll_settled"], "failure", 1),
    ]


def test_one_point_buys_one_of_two_simultaneous_rerolls(cast):
    inspire(cast, cast.wren)
    made = roll(cast.ann, add_clock(cast), cast.wren)
    move = partial(act, cast.ann, reroll_die, roll=made, character=cast.wren)
    assert race(move, move) == ["done", "not_enough_inspiration"]
    assert len(fresh(made).group[0].dice) == 2


def test_a_self_serve_group_whose_last_dice_land_together_resolves_once(cast, faces):
    clock = add_clock(cast, self_serve=True)
    group = roll(cast.gm, clock, cast.wren, cast.tam)
    faces += [8, 8]
    players = [(cast.ann, cast.wren), (cast.bob, cast.tam)]
    assert race(*(partial(cast_for, who, group, whose) for who, whose in players)) == ["done"] * 2
    assert fresh(clock).filled == 1
