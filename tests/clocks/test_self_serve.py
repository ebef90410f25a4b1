from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign.catch_up import catch_up
from clocks.services.amending import drop_roller
from clocks.services.clocks import edit_clock
from clocks.services.rerolls import reroll_die
from tests.clocks.playing import add_clock, inspire, resolve, roll
from tests.support.acting import Pages, act, fresh, refused


@pytest.fixture
def clock(cast):
    return add_clock(cast, self_serve=True)


def later(minutes):
    return time_machine.travel(timezone.now() + timedelta(minutes=minutes))


def status_now(cast, made):
    catch_up(fresh(cast.campaign))
    return fresh(made).status


def test_with_no_inspiration_about_it_resolves_at_once(cast, clock, faces):
    faces.append(8)
    assert (roll(cast.ann, clock, cast.wren).status, fresh(clock).filled) == ("resolved", 1)


def test_each_character_has_so_many_rolls_a_day(cast, clock, faces):
    faces += [5] * 4
    roll(cast.ann, clock, cast.wren)
    with refused("no_rolls_left"):
        roll(cast.ann, clock, cast.wren)
    assert "No rolls left today." in Pages(cast.ann).read("sheet", cast.wren)
    cast.end_day()
    roll(cast.ann, clock, cast.wren)
    act(cast.gm, edit_clock, clock=clock, edits={"rolls_per_day": None})
    assert roll(cast.ann, clock, cast.wren).status == "resolved"


def test_only_a_roller_or_a_gm_accepts_it(cast, clock):
    inspire(cast, cast.tam)
    made = roll(cast.ann, clock, cast.wren)
    with refused("not_your_roll"):
        resolve(cast.bob, made)
    assert resolve(cast.ann, made).status == "resolved"


def test_it_resolves_five_minutes_after_its_last_die(cast, clock):
    inspire(cast, cast.wren, 2)
    made = roll(cast.ann, clock, cast.wren)
    with later(4):
        act(cast.ann, reroll_die, roll=made, character=cast.wren)
    with later(8):
        assert status_now(cast, made) == "open"
    with later(10):
        assert status_now(cast, made) == "resolved"


def test_spending_the_last_inspiration_resolves_it(cast, clock):
    inspire(cast, cast.wren)
    made = roll(cast.ann, clock, cast.wren)
    assert act(cast.ann, reroll_die, roll=made, character=cast.wren).status == "resolved"


def test_nobody_can_sit_on_a_bad_roll_until_the_clock_has_a_segment_to_lose(cast, clock, faces):
    inspire(cast, cast.tam)
    faces += [1, 8]
    bad = roll(cast.ann, clock, cast.wren)
    resolve(cast.bob, roll(cast.bob, clock, cast.tam))
    assert (fresh(bad).status, fresh(cast.wren).fatigue, fresh(clock).filled) == ("resolved", 1, 1)


def test_an_earlier_roll_that_completes_the_clock_lapses_the_accepted_one(cast, faces):
    clock = add_clock(cast, self_serve=True, segments=1)
    inspire(cast, cast.tam)
    faces += [8, 1]
    roll(cast.ann, clock, cast.wren)
    assert resolve(cast.bob, roll(cast.bob, clock, cast.tam)).status == "lapsed"
    assert fresh(clock).status == "complete"


def test_the_days_end_resolves_it_without_the_missing_and_takes_the_fatigue(cast, clock, faces):
    inspire(cast, cast.wren)
    faces += [1, 9]
    group = roll(cast.ann, clock, cast.wren, cast.tam)
    judged = roll(cast.bob, add_clock(cast), cast.tam)
    cast.end_day()
    assert (fresh(group).status, fresh(judged).status) == ("resolved", "open")
    assert (fresh(cast.wren).fatigue, fresh(cast.tam).fatigue) == (1, 0)


def test_a_clock_that_stops_being_self_serve_waits_for_a_gm(cast, clock):
    inspire(cast, cast.wren)
    made = roll(cast.ann, clock, cast.wren)
    act(cast.gm, edit_clock, clock=clock, edits={"self_serve": False})
    with later(10):
        assert status_now(cast, made) == "open"


def test_rolls_for_a_whole_party_stop_when_the_clock_completes(cast, faces):
    clock = add_clock(cast, self_serve=True, segments=1)
    faces.append(8)
    Pages(cast.gm).submit("call-roll", clock, who="everybody", cast="all")
    assert (fresh(clock).status, clock.rolls.count()) == ("complete", 1)


def test_rolling_again_does_not_accept_a_roll_that_one_was_dropped_from(cast):
    inspire(cast, cast.tam)
    group = roll(cast.bob, None, cast.tam, cast.wren, ability="strength")
    act(cast.gm, drop_roller, roll=group, character=cast.wren)

    roll(cast.ann, None, cast.wren, ability="dexterity")

    assert fresh(group).status == "open"
