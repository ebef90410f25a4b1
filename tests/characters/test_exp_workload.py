"""Any order of earning, spending, editing and undoing keeps the guarantees."""
from random import Random

import pytest

from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.site.audit import audit
from campaign.site.services.undo import undo_event
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.rules.scores import ABILITIES, total_cost
from characters.services.advancement import advance_character, set_cap
from characters.services.constellations import save_unlock
from characters.services.refunds import refund_spend
from tests.characters.growing import ask, learn, scar, train
from tests.support.acting import act, fresh

MOVES = 150


@pytest.mark.parametrize("seed", range(3))
def test_the_books_balance_after_any_moves(cast, seed):
    random, start = Random(seed), fresh(cast.campaign).last_event
    stars = [cast.stealth, cast.tracking]
    stars += [cast.define(Unlock, name=name, constellation=cast.shadow) for name in "ABC"]
    train(cast)

    def any_of(rows):
        return random.choice(list(rows.order_by("-id")[:6]))

    def rewire():
        edits = {"requires": random.choice([None, *stars]), "cost": random.randint(0, 3)}
        act(cast.gm, save_unlock, entry=random.choice(stars), edits=edits)

    moves = [
        rewire,
        lambda: train(cast, random.choice(ABILITIES)),
        lambda: learn(cast, random.choice(stars)),
        lambda: scar(cast, amount=random.randint(1, 2)),
        lambda: ask(cast.wren),
        lambda: act(cast.gm, set_cap, cap=random.randint(1, 4)),
        lambda: act(cast.gm, advance_character, character=cast.wren, reason="Chapter one."),
        lambda: act(cast.gm, refund_spend, spend=any_of(ExpSpend.objects)),
        lambda: act(cast.gm, undo_event, event=any_of(Event.objects.filter(number__gt=start))),
    ]
    done = set()
    for number in range(MOVES):
        move = random.choice(moves)
        try:
            move()
        except Refusal:
            continue
        done.add(move)
        if number % 5 == 0:
            assert audit(cast.campaign) == []

    steps = ExpSpend.objects.filter(refunded=False, unlock=None)
    scores = fresh(cast.wren).ability_scores.values()
    assert sum(step.price for step in steps) == sum(map(total_cost, scores))
    assert done == set(moves)
