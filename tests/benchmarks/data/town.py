"""What the people of a large campaign do, through the ordinary services."""
import random
from datetime import timedelta

from django.contrib.auth.hashers import make_password

from campaign import batches
from campaign.models.accounts import User
from campaign.models.campaigns import Campaign
from campaign.models.members import Member
from campaign.services.days import end_day
from characters.models.characters import Character, Status
from characters.models.constellations import Unlock
from characters.models.traits import Attribute
from characters.services.advancement import advance_characters
from characters.services.attempts import attempt_check
from characters.services.checks import call_check, close_check
from characters.services.exp_requests import request_exp
from characters.services.spending import buy_unlock, raise_score
from clocks.services.casting import Entry
from clocks.services.clocks import start_clock
from clocks.services.resolving import resolve_roll
from clocks.services.starting import start_roll
from shop.models.catalogue import Item, Vendor
from shop.services.adjustments import adjust_many_savings
from shop.services.orders import place_order
from shop.services.purchases import buy_item

WEEK = 7
# One character in so many has a player, and one in so many does something every week.
PLAYED, ACTIVE = 2, 10
ITEMS, OPEN_CLOCKS, OPEN_CHECKS, OPEN_OTHERS = 300, 50, 8, 10
# More than anybody spends in a week.
STIPEND = 2_000
FACES = (8, 10, 12, 15, 18)


class Town:
    def __init__(self, story):
        self.table, self.gm, self.heroes = story.table, story.table.as_gm, story.heroes
        self.campaign = self.table.gm.campaign
        self.dice = random.Random(0)
        everybody = Character.objects.filter(campaign=self.campaign, status=Status.ACTIVE)
        self.extras = list(everybody.filter(player=None).order_by("id"))
        self.regulars = self.extras[::ACTIVE]
        self.active = self.heroes + self.regulars
        self.attributes = list(Attribute.objects.filter(campaign=self.campaign))

    def settle(self):
        self._seat_players()
        self.gm(self._stock_shops)
        self.gm(advance_characters, characters=self.regulars, reason="A season on the road.")
        first_steps = list(Unlock.objects.filter(campaign=self.campaign, requires=None, cost=1))
        for character in self.regulars:
            self._do(character, raise_score, ability="strength")
            self._do(character, buy_unlock, unlock=self.dice.choice(first_steps))

    def play_week(self):
        self.gm(adjust_many_savings, characters=self.active, amount=STIPEND, reason="Wages.")
        for day in range(WEEK):
            todays = self.heroes + self.regulars[day::WEEK]
            check = self._call_check(f"Hold the line {day + 1}")
            for character in todays:
                self._do(character, buy_item, item=self.dice.choice(self.goods))
                self._do(character, attempt_check, check=check)
            for character in self.active[day::WEEK]:
                self._do(character, place_order, item=self.dice.choice(self.crafts))
            self.gm(close_check, check=check)
            self._finish_clock(f"Cross the marsh {day + 1}", todays)
            self.end_day()

    def end_day(self):
        self.table.ago -= timedelta(days=1)
        self.gm(end_day, day=Campaign.objects.get(pk=self.campaign.id).day)

    def leave_things_open(self):
        clocks = [
            self.gm(start_clock, title=f"Rumour {n}", segments=4 + n % 5, dc=12, hidden=n % 5 == 0)
            for n in range(OPEN_CLOCKS)
        ]
        for number in range(OPEN_CHECKS):
            self._call_check(f"Search the quay {number + 1}")
        for character, clock in zip(self.regulars[:OPEN_OTHERS], clocks):
            self._roll(clock, character)
            self._do(character, place_order, item=self.dice.choice(self.crafts))
            self._do(character, request_exp, story="I kept the ferry running through the flood.")

    def _seat_players(self):
        played, unusable = self.extras[::PLAYED], make_password(None)
        users = [User(username=f"extra-{each.id}", password=unusable) for each in played]
        batches.insert(users)
        members = [
            Member(campaign=self.campaign, user=user, name=f"Extra {number}")
            for number, user in enumerate(users, start=1)
        ]
        batches.insert(members)
        for character, member in zip(played, members):
            character.player = member
        batches.update(played, ["player"])

    def _stock_shops(self, *, command):
        vendors = list(Vendor.objects.filter(campaign=self.campaign).order_by("id"))
        items = []
        for number in range(ITEMS):
            vendor = vendors[number % len(vendors)]
            item = Item(campaign=self.campaign, vendor=vendor, name=f"Ware {number + 1}")
            item.category, item.description = (
                f"Shelf {number % 12 + 1}",
                "Sound, and fairly priced.",
            )
            item.price, item.craft_days = self.dice.randint(1, 100), vendor.is_artisan or None
            items.append(item)
        Item.objects.bulk_create(items)
        command.new_edition()
        self.goods = [item for item in items if not item.craft_days]
        self.crafts = [item for item in items if item.craft_days]

    def _call_check(self, title):
        attribute = self.dice.choice(self.attributes)
        return self.gm(call_check, title=title, attribute=attribute, difficulty=1)

    def _finish_clock(self, title, rollers):
        clock = self.gm(start_clock, title=title, segments=min(len(rollers), 100), dc=10)
        while clock.is_open:
            self.gm(resolve_roll, roll=self._roll(clock, self.dice.choice(rollers)))
            clock.refresh_from_db()

    def _roll(self, clock, character):
        entry = Entry(Character.objects.get(pk=character.id), self.dice.choice(FACES))
        return self.gm(start_roll, clock=clock, entries=[entry])

    def _do(self, character, service, **arguments):
        member = character.player or self.table.gm
        return self.table.act(member, service, character=character, **arguments)
