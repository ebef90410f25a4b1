"""Things of which there are too few for all who want them.

Each contest sets up a fresh prize, has every client reach for it, and checks what is left.
"""
import secrets
from collections import Counter

from tests.support.clients import Client, at_once
from tests.support.seeding import CROWD, day_of, make_days_due


class Arena:
    """Two servers on one database, with half of the clients on each."""

    def __init__(self, site):
        self.site, self.ids = site, site.ids
        self.servers = [site.serve(wait=False) for _ in range(2)]
        for server in self.servers:
            server.wait_until_ready()
        self.clients = [Client(self.servers[number % 2], self.ids) for number in range(CROWD)]
        self.gm = self.clients[0]

    def race(self, writes, **expected):
        """`expected` counts the refusals by their code, and the rest must win. Returns those."""
        responses = at_once(self.clients, writes)
        refusals = Counter(response.json()["code"] for response in responses if not response.ok)
        if refusals != expected:
            raise WrongOutcome(refusals)
        return [response.json() for response in responses if response.ok]

    def new_character(self, savings=0):
        """They begin with 10 copper of income and one token."""
        character = self.gm.write("characters/", name=secrets.token_hex(8))["id"]
        if savings:
            gift = {"resource": "savings", "amount": savings, "reason": "A stake"}
            self.gm.write(f"characters/{character}/adjust/", **gift)
        return character

    def money_of(self, character):
        wallet = self.gm.read(f"characters/{character}/wallet/")
        return wallet["today"] + wallet["savings"]


class WrongOutcome(AssertionError):
    """The clients' answers were not those of one write after another."""


def one_wallet(arena):
    buyer = arena.new_character(savings=95)
    rope = ("purchases/", {"character": buyer, "item": arena.ids.rope})
    arena.race([rope] * CROWD, not_enough_money=CROWD - 5)
    assert arena.money_of(buyer) == 5
    assert arena.gm.read_all(f"characters/{buyer}/inventory/")[0]["quantity"] == 5


def one_token(arena):
    hero = arena.new_character()
    terms = {"kind": "action", "title": "Recall", "attribute": arena.ids.lore, "difficulty": 1}
    checks = [arena.gm.write("checks/", characters=[hero], **terms)["id"] for _ in range(CROWD)]
    attempts = [(f"checks/{check}/attempts/", {"character": hero, "tokens": 1}) for check in checks]
    arena.race(attempts, not_enough_tokens=CROWD - 1)
    assert arena.gm.read(f"characters/{hero}/")["tokens"] == {"daily": 0, "earned": 0}


def one_order_slot(arena):
    customer = arena.new_character(savings=9990)
    sword = ("orders/", {"character": customer, "item": arena.ids.sword})
    arena.race([sword] * CROWD, order_open=CROWD - 1)
    assert arena.money_of(customer) == 9940


def the_last_item(arena):
    offer = {"vendor": arena.ids.merchant, "name": secrets.token_hex(8), "price": 0, "stock": 1}
    item = arena.gm.write("items/", **offer)["id"]
    purchases = [("purchases/", {"character": buyer, "item": item}) for buyer in arena.ids.crowd]
    arena.race(purchases, out_of_stock=CROWD - 1)
    assert arena.gm.read(f"items/{item}/")["stock"] == 0


def the_last_segment(arena):
    clock = arena.gm.write("clocks/", title="The gate", segments=1, dc=10)["id"]
    rolls = [
        arena.gm.write("rolls/", clock=clock, rollers=[{"character": roller, "die": 12}])["id"]
        for roller in arena.ids.crowd
    ]
    arena.race([(f"rolls/{roll}/resolve/", {}) for roll in rolls], roll_settled=CROWD - 1)
    statuses = Counter(roll["status"] for roll in arena.gm.read_all("rolls/", clock=clock))
    assert statuses == {"resolved": 1, "lapsed": CROWD - 1}
    assert arena.gm.read(f"clocks/{clock}/")["filled"] == 1


def the_days_end(arena):
    day = arena.gm.read("")["day"]
    arena.race([("end-day/", {"day": day})] * CROWD, wrong_day=CROWD - 1)
    assert arena.gm.read("")["day"] == day + 1


def days_that_fell_due(arena):
    """Every request tries to catch up, and so do both servers' jobs."""
    buyer = arena.new_character(savings=20 * CROWD)
    today = make_days_due(arena.site, arena.ids.campaign, 3)
    bought = arena.race([("purchases/", {"character": buyer, "item": arena.ids.rope})] * CROWD)
    assert {purchase["day"] for purchase in bought} == {today}
    assert day_of(arena.site, arena.ids.campaign) == today


def one_idempotency_key(arena):
    buyer = arena.new_character(savings=990)
    rope = ("purchases/", {"character": buyer, "item": arena.ids.rope}, secrets.token_hex(8))
    answers = arena.race([rope] * CROWD)
    assert answers == arena.gm.read_all("purchases/", character=buyer) * CROWD
    assert arena.money_of(buyer) == 980


CONTESTS = [
    one_wallet,
    one_token,
    one_order_slot,
    the_last_item,
    the_last_segment,
    the_days_end,
    one_idempotency_key,
    days_that_fell_due,
]
