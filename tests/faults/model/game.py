"""One campaign, played through the API and in the model side by side."""
import json
from collections import Counter
from contextlib import ExitStack
from operator import attrgetter
from unittest import mock

import time_machine

from campaign.site.audit import audit
from tests.clocks.playing import add_hireling
from tests.faults.model.comparison import compare, new_events, pair_deeds
from tests.faults.model.moves import DONE, FORBIDDEN, REFUSED, draw_move
from tests.faults.model.world import GM, START, Hero, Row, World
from tests.support.acting import Api
from tests.support.cast import Cast
from tests.walk.visitors import rolled_back

STATUSES = {DONE: (200, 201), REFUSED: (409,), FORBIDDEN: (400, 403, 404)}
INTRUDER = "intruder"


class Game(ExitStack):
    """Closing it rolls the campaign back. `met` counts the goals that were played."""

    def __init__(self):
        super().__init__()
        self.enter_context(rolled_back())
        self.time = self.enter_context(time_machine.travel(START, tick=False))
        self.d20 = self.enter_context(mock.patch("clocks.dice.d20"))
        cast = Cast()
        members = {GM: cast.gm, "ann": cast.ann, "bob": cast.bob, INTRUDER: cast.add_member("Cy")}
        self.clients = {name: Api(member) for name, member in members.items()}
        self.campaign, self.world = cast.campaign, _set_up(cast, self.clients[GM])
        self.last_event = new_events(0)[-1].number
        self.met = Counter()
        compare(self.world)

    def step(self, goals, random):
        if not (move := draw_move(self.world, goals, random)):
            return
        goal, after = move
        request = after.request
        client = self.clients[INTRUDER if goal.outcome == FORBIDDEN else request.sender]
        body = json.loads(json.dumps(request.body, default=attrgetter("id")))
        call = request.method, request.path, body, {"Idempotency-Key": self.met.total()}
        # Shown if the test fails.
        print(*goal, request.sender, *call[:3], after.faces)

        self.time.move_to(after.now)
        self.d20.side_effect = after.faces if goal.outcome == DONE else lambda: 10
        response = client.call(*call)
        assert response.status_code in STATUSES[goal.outcome], response.json()
        if random.random() < 0.1:
            assert client.call(*call).json() == response.json()

        events = new_events(self.last_event)
        self.last_event += len(events)
        if goal.outcome == DONE:
            self.world = after
        else:
            assert events == []
        compare(self.world)
        pair_deeds(self.world, events)
        assert audit(self.campaign) == []
        self.met[goal] += 1


def _set_up(cast, gm):
    """Add to the cast, and describe it to the model."""
    cast.add_character("Odo")
    gm.patch("", day_mode="scheduled")
    gm.post("items/", name="Lamp", vendor=cast.merchant, price=9, stock=4)
    gm.post("items/", name="Ring", vendor=cast.artisan, price=25, stock=2, craft_days=1)
    mule = add_hireling(cast, skills=[cast.stealth], strength=3, dexterity=1, willpower=2)

    def item(price, craft_time=0, in_days=False, stock=0):
        return Row(price=price, craft_time=craft_time, in_days=in_days, stock=stock, limited=stock)

    def unlock(row, cost, bonus=0, skill_score=None, requires=None):
        terms = {"cost": cost, "bonus": bonus, "skill_score": skill_score, "requires": requires}
        return Row(id=row.id, name=row.name, **terms)

    def hero(player, income, core_focus=None, focuses=(), **perks):
        return Hero(
            player=player, income=income, core_focus=core_focus, focuses=focuses, perks=perks
        )

    stealth = unlock(cast.stealth, 1, 2, "cunning")
    skills = [stealth, unlock(cast.tracking, 2, 2, requires=stealth)]
    wren = hero("ann", 100, "body", ["lore"], wealth=2, leadership=1)
    traits = ("agility", "lore", "wealth", "leadership")
    return World(
        heroes=[wren, hero("bob", 40, "mind", wealth=1), hero(None, 10)],
        items=[item(20), item(60, 2, True), item(5, 3), item(9, stock=4), item(25, 1, True, 2)],
        skills=skills,
        unlocks=[*skills, unlock(cast.dash, 1)],
        hireling=Row(
            id=mule.id, master=wren, unlocks={stealth}, strength=3, dexterity=1, willpower=2
        ),
        trait_ids={name: getattr(cast, name).id for name in traits},
    )
