"""The demo's characters."""
import random
from collections.abc import Iterator
from io import BytesIO
from itertools import cycle, islice, product
from typing import NamedTuple

from django.core.files import File
from django.db.models import F
from PIL import Image, ImageDraw

from campaign.command import Command
from campaign.models.members import Member
from campaign.services.definitions import save_definition
from campaign.site.demo.table import Table
from campaign.site.spreadsheets.importing import SPREADSHEET_IMPORTED
from campaign.site.spreadsheets.kinds.openings import HELD, Opening, open_books
from campaign.site.spreadsheets.kinds.roster import RosterSpreadsheet
from characters.models.characters import Character
from characters.models.parties import Party
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.rules.exp import exp_at
from characters.services.approval import approve_character
from characters.services.creation import create_character
from characters.services.portraits import make_portrait, set_portrait
from characters.services.traits import TraitLists, trait_lists
from shop.models.wallets import Wallet


class Hero(NamedTuple):
    name: str
    description: str
    core_focus: str
    attribute_focuses: list[str]
    perks: dict[str, int]
    colour: str
    # A polygon on a 12 by 12 shield.
    device: list[tuple[int, int]]


HEROES = [
    Hero(
        "Wren Ashdown",
        "A smuggler's daughter who knows every culvert between here and the sea.",
        "Body",
        ["Perception", "Guile"],
        {"Wealth": 3, "Contacts": 2},
        "#2f5d50",
        [(0, 9), (6, 3), (12, 9), (12, 12), (6, 6), (0, 12)],
    ),
    Hero(
        "Brother Tam",
        "Left the abbey with its only good map, and means to correct it.",
        "Mind",
        ["Resolve", "Endurance"],
        {"Wealth": 2, "Scholarship": 3},
        "#34487a",
        [(6, 2), (7, 5), (10, 6), (7, 7), (6, 10), (5, 7), (2, 6), (5, 5)],
    ),
    Hero(
        "Isolde Varga",
        "Once a captain of the river guard. The guard is gone; the voice remains.",
        "Spirit",
        ["Brawn", "Lore"],
        {"Wealth": 2, "Leadership": 3},
        "#862b2b",
        [(0, 0), (2, 0), (12, 10), (12, 12), (10, 12), (0, 2)],
    ),
    Hero(
        "Old Corvin",
        "Mends nets, locks and, when he has to, people.",
        "Mind",
        ["Agility", "Charm"],
        {"Wealth": 1, "Guild Standing": 2, "Reputation": 1},
        "#5b4370",
        [(6, 2), (9, 6), (6, 10), (3, 6)],
    ),
]
GIVEN_NAMES = (
    "Ada Bram Cass Dunstan Edda Finn Gwen Hob Ida Joss Kit Lark Mab Ned Orla Piers".split()
)
FAMILY_NAMES = "Alder Briar Cray Dunmore Eyre Fenn Garth Holt Ives Marsh Reed Thorne Weir".split()
PARTY_SIZE = 8


def add_hero(table: Table, hero: Hero, player: Member) -> Character:
    character = table.act(
        player,
        create_character,
        name=hero.name,
        description=hero.description,
        core_focus=table.named(CoreFocus, hero.core_focus),
        attribute_focuses=[table.named(Attribute, name) for name in hero.attribute_focuses],
        perks={table.named(Perk, name): level for name, level in hero.perks.items()},
    )
    table.act(player, set_portrait, character=character, image=_arms(hero))
    return table.as_gm(approve_character, character=character)


def add_extras(*, command: Command, total: int) -> None:
    """Fill the campaign up to `total` with characters whom the GM keeps, some in parties."""
    count = total - Character.visible_to(command.viewer).count()
    if count <= 0:
        return
    openings = list(islice(_extras(trait_lists(command.campaign), random.Random(total)), count))
    event = command.log(SPREADSHEET_IMPORTED, sheet=RosterSpreadsheet.title, added=count, changed=0)
    open_books(command=command, event=event, openings=openings)
    extras = [opening.character for opening in openings]
    newest = Wallet.objects.filter(campaign=command.campaign, character__gte=extras[0].id)
    newest.alias(odd=F("character_id") % 2).filter(odd=1).update(saves_always=True)
    for number, name in enumerate(["The Ferrymen", "The Night Watch", "The Saltmongers"]):
        if members := extras[number * PARTY_SIZE : (number + 1) * PARTY_SIZE]:
            save_definition(command=command, entry=Party(name=name), edits={"characters": members})


def _extras(lists: TraitLists, dice: random.Random) -> Iterator[Opening]:
    names = [" ".join(pair) for pair in product(GIVEN_NAMES, FAMILY_NAMES)]
    dice.shuffle(names)
    for number, name in enumerate(cycle(names)):
        lap = number // len(names)
        character = Character(
            name=f"{name} {lap + 1}" if lap else name,
            core_focus=dice.choice([*lists.core_focuses.values()]),
        )
        values = dict.fromkeys([*HELD, "savings", "bonus_exp"], 0) | {
            "advancement": 1,
            "unspent_exp": exp_at(1),
            "attribute_focuses": dice.sample([*lists.attributes.values()], 2),
            "perks": {perk: dice.randint(1, 2) for perk in dice.sample([*lists.perks.values()], 2)},
        }
        yield Opening(character, values, unlocks=[], parties=[])


def _arms(hero: Hero) -> bytes:
    scale = 64
    picture = Image.new("RGB", (12 * scale, 12 * scale), hero.colour)
    ImageDraw.Draw(picture).polygon([(x * scale, y * scale) for x, y in hero.device], "#ecd9a8")
    encoded = BytesIO()
    picture.save(encoded, "PNG")
    return make_portrait(File(encoded))
