"""Seeded evenings of play, with every kind of move tried in any order."""
from contextlib import suppress
from random import Random

import pytest

from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.site.services.undo import undo_event
from clocks import dice
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll, Roller
from clocks.services.amending import drop_roller, set_helper
from clocks.services.clocks import archive_clock, edit_clock, reopen_clock
from clocks.services.progress import tick_clock
from clocks.services.rerolls import reroll_die
from tests.clocks.playing import add_clock, cast_for, inspire, resolve, roll
from tests.support.acting import Pages, act, fresh, viewer_of


@pytest.mark.parametrize("seed", range(3))
def test_the_books_balance_and_every_page_opens_after_random_play(cast, monkeypatch, seed):
    chance = Random(seed)
    monkeypatch.setattr(dice, "d20", lambda: chance.randint(1, 20))
    people = [cast.wren, cast.tam, cast.add_character("Ivo")]
    clocks = [add_clock(cast, segments=9, dc=13, self_serve=serve) for serve in (True, False)]
    roll(cast.ann, clocks[1], cast.wren)
    granted = 0

    for _ in range(150):
        clock, who = chance.choice(clocks), chance.choice(people)
        if chance.random() < 0.1:
            inspire(cast, who)
            granted += 1
        with suppress(Refusal):
            _random_move(cast, chance, clock, who, people)()

    assert Roll.objects.filter(status="resolved").exists()
    dice_cast = [die for roller in Roller.objects.all() for die in roller.dice]
    rerolls = sum(bool(die["paid_by"]) and not die["undone"] for die in dice_cast)
    assert sum(fresh(who).inspiration for who in people) == granted - rerolls
    for member in (cast.gm, cast.ann):
        assert all(event.text_for(viewer_of(member)) for event in Event.objects.all())
        for clock in Clock.visible_to(viewer_of(member)):
            assert clock.title in Pages(member).read("clock", clock)


def _random_move(cast, chance, clock, who, people):
    gm = cast.gm
    made = chance.choice(list(Roll.objects.order_by("-id")[:3]))
    events = Event.objects.filter(audience__isnull=False).order_by("-number")
    part = {"roll": made, "character": who}
    edits = {"segments": chance.randint(2, 9), chance.choice(["hidden", "self_serve"]): False}
    edits[chance.choice(["hidden", "progress_hidden", "self_serve"])] = chance.random() < 0.5
    moves = {
        lambda: roll(gm, clock, *chance.sample(people, chance.randint(1, 3))): 5,
        lambda: cast_for(gm, made, who): 8,
        lambda: resolve(gm, made): 5,
        lambda: act(gm, reroll_die, paid_by=chance.choice(people), **part): 5,
        lambda: act(gm, set_helper, helper=chance.choice([None, *people]), **part): 2,
        lambda: act(gm, drop_roller, **part): 1,
        lambda: act(gm, tick_clock, clock=clock, amount=chance.randint(-3, 2)): 1,
        lambda: act(gm, edit_clock, clock=clock, edits=edits): 1,
        lambda: act(gm, archive_clock, clock=clock): 0.3,
        lambda: act(gm, reopen_clock, clock=clock): 2,
        lambda: act(gm, undo_event, event=chance.choice(list(events[:4]))): 3,
        cast.end_day: 1,
    }
    return chance.choices(list(moves), moves.values())[0]
