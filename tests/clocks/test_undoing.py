import pytest

from campaign.models.events import Event
from campaign.site.audit import audit
from campaign.site.services.undo import undo_event
from characters.services.fatigue import answer_fatigue
from clocks.models.clocks import Clock, HelpOffer
from clocks.models.rolls import Roll
from clocks.services.clocks import archive_clock, edit_clock, reopen_clock
from clocks.services.helping import offer_help
from clocks.services.rerolls import reroll_die
from tests.clocks.playing import add_clock, inspire, play, roll, totals
from tests.support.acting import act, fresh, refused
from tests.walk.visitors import rolled_back


def undo(cast, event_type, index=-1):
    events = list(Event.objects.filter(type=event_type).order_by("number"))
    return act(cast.gm, undo_event, event=events[index])


def test_undoing_the_completing_roll_reopens_the_clock_but_not_what_lapsed(cast):
    clock = add_clock(cast, filled=3)
    lapsed, made = roll(cast.bob, clock, cast.tam), play(cast, clock, 19)
    undo(cast, "roll.resolved")
    assert (fresh(clock).filled, fresh(clock).status) == (3, "open")
    assert (fresh(made).status, fresh(lapsed).status) == ("void", "lapsed")


def test_only_the_latest_change_is_undone_and_the_obstacle_is_named(cast):
    clock = add_clock(cast, filled=1)
    play(cast, clock, 8)
    with refused("not_latest") as caught:
        undo(cast, "clock.ticked")
    assert "Wren got 10" in caught.value.message
    undo(cast, "roll.resolved")
    undo(cast, "clock.ticked")
    assert fresh(clock).filled == 0


def test_a_roll_is_voided_once_whichever_of_its_events_is_undone(cast):
    play(cast, add_clock(cast), 8)
    undo(cast, "roll.cast")
    with refused("roll_settled"):
        undo(cast, "roll.resolved")


@pytest.mark.parametrize("avoid", [True, False])
def test_a_voided_roll_takes_back_its_fatigue_or_what_avoided_it(cast, avoid):
    inspire(cast, cast.wren)
    play(cast, add_clock(cast), 1)
    act(cast.ann, answer_fatigue, character=cast.wren, avoid=avoid)
    undo(cast, "roll.resolved")
    assert (fresh(cast.wren).fatigue, fresh(cast.wren).inspiration) == (0, 1)


def test_a_voided_roll_gives_back_the_days_allowance(cast):
    clock = add_clock(cast, self_serve=True)
    roll(cast.ann, clock, cast.wren)
    undo(cast, "roll.resolved")
    assert roll(cast.ann, clock, cast.wren).status == "resolved"


def test_undoing_the_latest_reroll_returns_the_die_and_the_point(cast):
    inspire(cast, cast.tam, 2)
    made = roll(cast.gm, add_clock(cast), cast.wren, die=9)
    for die in (4, 5):
        act(cast.gm, reroll_die, roll=made, character=cast.wren, paid_by=cast.tam, die=die)
    with refused("not_latest"):
        undo(cast, "roll.rerolled", 0)
    undo(cast, "roll.rerolled")
    assert (totals(made), fresh(cast.tam).inspiration) == ([6], 1)


def test_undoing_a_resize_restores_the_size(cast):
    clock = add_clock(cast, filled=2)
    act(cast.gm, edit_clock, clock=clock, edits={"segments": 2})
    undo(cast, "clock.resized")
    assert (fresh(clock).segments, fresh(clock).status) == (4, "open")


def test_a_start_is_undone_only_while_the_clock_is_untouched(cast):
    clock = add_clock(cast, filled=1)
    with refused("not_latest"):
        undo(cast, "clock.started")
    undo(cast, "clock.ticked")
    undo(cast, "clock.started")
    assert fresh(clock).status == "archived"


def test_archiving_reopening_and_offering_are_undone(cast):
    clock = add_clock(cast)
    act(cast.bob, offer_help, clock=clock, helper=cast.tam, character=cast.wren)
    undo(cast, "help.offered")
    assert not HelpOffer.objects.exists()
    act(cast.gm, archive_clock, clock=clock)
    act(cast.gm, reopen_clock, clock=clock)
    undo(cast, "clock.reopened")
    assert fresh(clock).status == "archived"
    undo(cast, "clock.archived", 0)
    assert fresh(clock).is_open


@pytest.mark.parametrize(
    ("model", "damage", "found"),
    [
        (Clock, {"filled": 3}, "replay of its history"),
        (Clock, {"status": "complete"}, "disagrees with its filled"),
        (Roll, {"outcome": "failure"}, "what its dice say"),
        (Roll, {"status": "open"}, "two open rolls"),
        (Roll, {"status": "void"}, "disagrees with its clock's history"),
    ],
)
def test_the_audit_finds_damage(cast, model, damage, found):
    clock = add_clock(cast)
    play(cast, clock, 8)
    play(cast, clock, 8)
    with rolled_back():
        model.objects.update(**damage)
        assert any(found in breach for breach in audit(cast.campaign))
