"""The fixed cast that most tests share."""
from itertools import count

from campaign.models.accounts import User
from campaign.models.campaigns import Campaign, new_edition
from campaign.models.members import Member, Role
from campaign.services.days import end_day
from campaign.services.definitions import save_definition
from characters.models.constellations import Constellation, Kind, Unlock
from characters.models.parties import Party
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.creation import create_character
from shop.models.catalogue import Item, Vendor, VendorKind
from shop.models.money import Coin, WealthLevel
from tests.support.acting import act, fresh

_serial = count(1)


class Cast:
    """Both rule sets and manual days. Gail is the owner; Ann plays Wren, and Bob plays Tam.

    Wren has the Core Focus Body, the Attribute Focus Lore, Wealth 2 (100 copper a day) and
    Leadership 1, and is the party's only member. Tam has Mind and Wealth 1 (40 a day).
    """

    def __init__(self, name="The Salt Road"):
        self.campaign = Campaign.objects.create(name=name)
        self.gm = self.add_member("Gail", Role.OWNER)
        self.ann = self.add_member("Ann")
        self.bob = self.add_member("Bob")

        self.body = self._store(CoreFocus, name="Body")
        self.mind = self._store(CoreFocus, name="Mind")
        self.agility = self._store(Attribute, name="Agility", core_focus=self.body)
        self.lore = self._store(Attribute, name="Lore", core_focus=self.mind)
        self.wealth = self._store(Perk, name="Wealth")
        self.leadership = self._store(Perk, name="Leadership")

        self.shadow = self._store(Constellation, name="The Shadow", kind=Kind.SKILL)
        skill = {"constellation": self.shadow, "bonus": 2}
        self.stealth = self._store(Unlock, name="Stealth", cost=1, skill_score="cunning", **skill)
        self.tracking = self._store(Unlock, name="Tracking", cost=2, requires=self.stealth, **skill)
        self.blade = self._store(Constellation, name="The Blade", kind=Kind.ABILITY)
        self.dash = self._store(Unlock, name="Dash", constellation=self.blade, speed_change=1)

        for coin, value in [("gold", 100), ("silver", 10), ("copper", 1)]:
            self._store(Coin, name=coin, symbol=coin[0], value=value)
        for level, income in [(0, 10), (1, 40), (2, 100)]:
            self._store(WealthLevel, level=level, income=income)
        self.merchant = self._store(Vendor, name="The Chandler", kind=VendorKind.MERCHANT)
        self.artisan = self._store(Vendor, name="The Smith", kind=VendorKind.ARTISAN)
        self.rope = self._store(Item, name="Rope", vendor=self.merchant, price=20)
        self.sword = self._store(Item, name="Sword", vendor=self.artisan, price=60, craft_days=2)
        self.nails = self._store(Item, name="Nails", vendor=self.artisan, price=5, craft_hours=3)
        self.configure(wealth_perk=self.wealth)

        self.wren = self.add_character(
            "Wren",
            self.ann,
            core_focus=self.body,
            attribute_focuses=[self.lore],
            perks={self.wealth: 2, self.leadership: 1},
        )
        self.tam = self.add_character("Tam", self.bob, core_focus=self.mind, perks={self.wealth: 1})
        self.party = self.define(Party, name="The Vanguard")
        self.party.characters.add(self.wren)

    def add_member(self, name, role=Role.PLAYER):
        user = User.objects.create(username=f"{name.lower()}{next(_serial)}")
        return Member.objects.create(campaign=self.campaign, user=user, name=name, role=role)

    def add_character(self, name, player=None, **choices):
        return act(self.gm, create_character, name=name, player=player, **choices)

    def define(self, model, **fields):
        """Add a definition, past its list's own rules."""
        return act(self.gm, save_definition, entry=model(**fields), edits={})

    def configure(self, **settings):
        Campaign.objects.filter(pk=self.campaign.pk).update(edition=new_edition(), **settings)
        self.campaign.refresh_from_db()

    def end_day(self):
        return act(self.gm, end_day, day=fresh(self.campaign).day)

    def _store(self, model, **fields):
        # Quicker than `define`, and nearly every test waits for these rows.
        return model.objects.create(campaign=self.campaign, **fields)
