"""A week of play on the Salt Road, which stops in the middle of an evening."""
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from campaign.services.days import end_day
from campaign.services.definitions import save_definition
from campaign.services.displays import create_display
from campaign.services.settings import change_settings
from campaign.site.demo.company import HEROES, add_extras, add_hero
from campaign.site.demo.table import Result, Table
from campaign.site.services.undo import undo_event
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.hirelings import Hireling
from characters.models.parties import Party
from characters.models.traits import Attribute, Perk
from characters.services import advancement, bonus_exp, exp_requests
from characters.services.adjustments import adjust_characters
from characters.services.attempts import attempt_check
from characters.services.checks import call_check, close_check
from characters.services.creation import create_character, edit_character
from characters.services.hirelings import save_hireling
from characters.services.spending import buy_unlock, raise_score
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll
from clocks.services.casting import Entry
from clocks.services.clocks import start_clock
from clocks.services.helping import offer_help
from clocks.services.progress import tick_clock
from clocks.services.resolving import resolve_roll
from clocks.services.starting import start_roll
from shop.models.catalogue import Item
from shop.services.adjustments import adjust_many_savings
from shop.services.catalogue import save_item
from shop.services.orders import place_order
from shop.services.purchases import buy_item
from shop.services.wallets import choose_saving

DAYS_PLAYED = 6


class Story:
    def __init__(self, table: Table) -> None:
        self.table, self.gm = table, table.as_gm
        table.ago = timedelta(days=DAYS_PLAYED)
        self.gm(change_settings, edits={"token_rules": True})
        players = [table.add_player() for _ in HEROES]
        self.heroes = [add_hero(table, hero, player) for hero, player in zip(HEROES, players)]
        self.players = dict(zip(self.heroes, players))
        self.wren, self.tam, self.isolde, self.corvin = self.heroes
        self.party = self.gm(
            save_definition, entry=Party(name="The Vanguard"), edits={"characters": self.heroes}
        )

    def play(self, *, cast_size: int) -> None:
        self.play_past(cast_size=cast_size)
        self.play_tonight()

    def play_past(self, *, cast_size: int) -> None:
        past = [self._arrive, self._equip, self._cross, self._grow, self._rest, self._prepare]
        for day, scene in enumerate(past, start=1):
            self.table.ago = timedelta(days=DAYS_PLAYED + 1 - day)
            scene()
            self.gm(end_day, day=day)
        self.table.ago = timedelta()
        newcomer = self.table.add_player()
        self.table.act(newcomer, create_character, name="Sable", description="Came with the fog.")
        self.gm(add_extras, total=cast_size)

    def _arrive(self) -> None:
        self._spend(self.wren, "dexterity", "dexterity", "Stealth", "Fleet")
        self._spend(self.tam, "willpower", "willpower", "Letters", "Old Tales")
        self._spend(self.isolde, "strength", "willpower", "Bearing", "Measured Strike")
        self._spend(self.corvin, "dexterity", "willpower", "Wayfaring", "Tracking")
        for hero in (self.wren, self.tam, self.isolde):
            self._do(hero, choose_saving, saving="always")
        self._shop(self.wren, {"Rope": 1, "Torch": 4})
        self._shop(self.tam, {"Ink and paper": 1, "Hot supper": 1})
        self._do(self.wren, edit_character, notes="Owes the ferryman. Don't mention the lantern.")

    def _equip(self) -> None:
        self._do(self.wren, place_order, item=self.table.named(Item, "Felt-soled boots"))
        self._shop(self.corvin, {"Bandages": 3, "Tinderbox": 1})
        self._shop(self.isolde, {"Bedroll": 1, "Trail rations": 3})
        self.gm(
            save_hireling,
            entry=Hireling(name="Pip the linkboy", character=self.wren, dexterity=4, willpower=2),
            edits={"skills": [self.table.named(Unlock, "Wayfaring")]},
        )

    def _cross(self) -> None:
        ford = self.gm(start_clock, title="Ford the Greywater", segments=2, dc=10)
        self.gm(resolve_roll, roll=self._roll(ford, "grace", {self.wren: 6}))
        group = dict(zip(self.heroes, (14, 9, 17, 11)))
        self.gm(resolve_roll, roll=self._roll(ford, "might", group))
        brawn = self.table.named(Attribute, "Brawn")
        cart = self.gm(call_check, title="Free the cart", attribute=brawn, difficulty=2)
        self._do(self.tam, attempt_check, check=cart, tokens=0)
        self._do(self.isolde, attempt_check, check=cart, tokens=1)
        self.gm(close_check, check=cart)

    def _grow(self) -> None:
        self.gm(advancement.advance_characters, party=self.party, cap=3, reason="They crossed.")
        self._spend(self.wren, "dexterity", "willpower", "Light Fingers")
        self._spend(self.tam, "willpower", "strength", "Physic")
        self._spend(self.isolde, "strength", "strength", "Riposte", "Iron Stare")
        self.gm(
            bonus_exp.grant_bonus,
            character=self.wren,
            kind="scar",
            name="River-bitten",
            amount=2,
            trade_off="Your left hand goes numb in cold water.",
        )

    def _rest(self) -> None:
        reason = "The caravan master's thanks."
        self.gm(adjust_many_savings, characters=self.heroes, amount=600, reason=reason)
        mistake = self._do(self.corvin, buy_item, item=self.table.named(Item, "Back room"))
        self.gm(undo_event, event=mistake.event, reason="Tapped by mistake.")
        self._shop(self.wren, {"Lockpicks": 1})

    def _prepare(self) -> None:
        draught = self.table.named(Item, "Healing draught")
        self.gm(save_item, entry=draught, edits={"stock": 3, "restock": 3})
        self.gm(save_item, entry=self.table.named(Item, "Spyglass"), edits={"hidden": True})
        self._do(self.isolde, place_order, item=self.table.named(Item, "Longsword"))
        self._shop(self.tam, {"Grave salt": 1})

    def play_tonight(self) -> None:
        self.gm(create_display, name="The TV")
        self.gm(advancement.set_cap, cap=4)
        story = "I held the toll bridge with a boathook until the others were over."
        self._do(self.isolde, exp_requests.request_exp, story=story)
        flaw = {"name": "Hard of hearing", "amount": 2, "trade_off": "Never the first to notice."}
        self._do(self.corvin, bonus_exp.propose_flaw, **flaw)
        self._do(self.corvin, place_order, item=self.table.named(Item, "Oilskin cloak"))
        inspired = {"characters": [self.wren, self.isolde], "reason": "A fine lie, well backed."}
        self.gm(adjust_characters, resource="inspiration", amount=1, **inspired)
        self._wind_clocks()
        leadership = self.table.named(Perk, "Leadership")
        rally = self.gm(
            call_check, kind="perk", title="Rally the dockers", perk=leadership, difficulty=3
        )
        self._do(self.isolde, attempt_check, check=rally, tokens=0)
        lore = self.table.named(Attribute, "Lore")
        self.gm(call_check, title="Read the door", attribute=lore, difficulty=3, scenery=True)

    def _wind_clocks(self) -> None:
        alarm = self.gm(start_clock, title="The watch wakes", segments=6, dc=15, hidden=True)
        self.gm(tick_clock, clock=alarm, amount=2)
        chart = self.gm(
            start_clock, title="Chart the salt marsh", segments=8, dc=10, self_serve=True
        )
        self.gm(tick_clock, clock=chart, amount=3, reason="The abbey's map.")
        vault = self.gm(
            start_clock,
            title="Open the toll-house vault",
            segments=5,
            dc=15,
            skill_scores=["finesse", "cunning"],
            party=self.party,
            notes="The third ward rings a bell in the barracks.",
        )
        self.gm(resolve_roll, roll=self._roll(vault, "finesse", {self.wren: 13}))
        offer = {"helper": self.tam, "character": self.wren}
        self.table.act(self.players[self.tam], offer_help, clock=vault, **offer)
        self._roll(vault, "cunning", {self.corvin: 12})

    def _do(self, hero: Character, service: Callable[..., Result], **arguments: Any) -> Result:
        return self.table.act(self.players[hero], service, character=hero, **arguments)

    def _spend(self, hero: Character, *wishes: str) -> None:
        for wish in wishes:
            if wish in hero.ability_scores:
                self._do(hero, raise_score, ability=wish)
            else:
                self._do(hero, buy_unlock, unlock=self.table.named(Unlock, wish))

    def _shop(self, hero: Character, basket: dict[str, int]) -> None:
        for name, quantity in basket.items():
            self._do(hero, buy_item, item=self.table.named(Item, name), quantity=quantity)

    def _roll(self, clock: Clock, skill_score: str, dice: dict[Character, int]) -> Roll:
        """The GM enters the dice, so that the story goes the same way every time."""
        entries = [Entry(self.table.named(Character, hero.name), die) for hero, die in dice.items()]
        return self.gm(start_roll, clock=clock, skill_score=skill_score, entries=entries)
