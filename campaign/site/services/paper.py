"""What printed sheets hold, read in a fixed number of queries however many are printed."""
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from campaign.models.campaigns import Campaign
from characters.models.characters import Character
from characters.models.exp import BonusExp, PetitionStatus
from characters.models.hirelings import Hireling
from characters.services.growth import Growth
from characters.services.hirelings import hirelings_of
from characters.services.skills import owned_unlocks
from characters.services.traits import Traits, focus_scores, traits_of
from shop.models.orders import Order
from shop.models.purchases import Holding
from shop.models.wallets import Wallet

# What fits on the smaller of A4 and Letter, in lines of one column and letters to such a line.
LINES = 104
LETTERS = 40


@dataclass(frozen=True)
class Entry:
    name: str
    figure: str = ""
    text: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    entries: list[Entry]
    left_out: int


@dataclass(frozen=True)
class PaperSheet:
    character: Character
    growth: Growth
    wallet: Wallet
    sections: list[Section]


def paper_sheets(campaign: Campaign, characters: Sequence[Character]) -> list[PaperSheet]:
    ids = [character.id for character in characters]
    theirs = {"character_id__in": ids}
    traits, unlocks = traits_of(campaign, characters), owned_unlocks(campaign, ids)
    bonuses = _by_character(BonusExp.objects.filter(**theirs, status=PetitionStatus.APPROVED))
    holdings = _by_character(
        Holding.objects.filter(**theirs, quantity__gt=0).select_related("item")
    )
    orders = _by_character(Order.open_in(campaign.id).filter(**theirs))

    sheets = []
    for character in characters:
        key, growth = character.id, Growth(campaign, character)
        growth.unlocks, growth.bonuses = unlocks[key], bonuses[key]
        lists: dict[str, list[Entry]] = {}
        if campaign.token_rules:
            lists |= _traits(campaign, traits[key])
        if campaign.dice_rules:
            lists |= _growth(growth)
            lists["Hirelings"] = [_hireling(each) for each in hirelings_of(campaign, character)]
        if campaign.token_rules:
            lists["On order"] = [Entry(order.name) for order in orders[key]]
            lists["Inventory"] = [Entry(h.item.name, f"× {h.quantity:,}") for h in holdings[key]]
        sheets.append(PaperSheet(character, growth, character.wallet, _fitted(lists)))
    return sheets


def _by_character(rows: Iterable[Any]) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in sorted(rows, key=attrgetter("id")):
        grouped[row.character_id].append(row)
    return grouped


def _traits(campaign: Campaign, held: Traits) -> dict[str, list[Entry]]:
    core = [Entry(held.core_focus.name, "Core Focus")] if held.core_focus else []
    scored = [Entry(each.name, str(score)) for each, score in focus_scores(campaign, held)]
    perks = [Entry(perk.name, str(level), perk.description) for perk, level in held.perks.items()]
    return {"Focus Scores": core + scored, "Perks": perks}


def _growth(growth: Growth) -> dict[str, list[Entry]]:
    skills = [each for each in growth.unlocks if each.is_skill]
    abilities = [each for each in growth.unlocks if not each.is_skill]
    return {
        "Skills": [Entry(each.name, f"+{each.bonus}", each.description) for each in skills],
        "Abilities": [Entry(each.name, "", each.description) for each in abilities],
        "Flaws and Scars": [
            Entry(str(bonus), f"{bonus.amount} EXP", bonus.trade_off) for bonus in growth.bonuses
        ],
    }


def _hireling(hireling: Hireling) -> Entry:
    scores = [f"{name[:3].title()} {score}" for name, score in hireling.ability_scores.items()]
    skills = [f"{skill.name} +{skill.bonus}" for skill in hireling.skills.all()]
    return Entry(hireling.name, "", ", ".join(scores + skills))


def _fitted(lists: dict[str, list[Entry]]) -> list[Section]:
    """Cut the longest texts, and then the longest lists, until all of it fits on the page."""
    lists = {title: entries for title, entries in lists.items() if entries}
    longest = min(LINES, max(map(len, lists.values()), default=0))
    cuts = [(longest, lines) for lines in range(12, 0, -1)]
    for most_entries, most_lines in cuts + [(most, 0) for most in range(longest, -1, -1)]:
        sections = [
            Section(
                title,
                [_shortened(entry, most_lines * LETTERS) for entry in entries[:most_entries]],
                left_out=len(entries[most_entries:]),
            )
            for title, entries in lists.items()
        ]
        if sum(map(_height, sections)) <= LINES:
            break
    return sections


def _shortened(entry: Entry, letters: int) -> Entry:
    text = " ".join(entry.text.split()) if letters else ""
    text = text if len(text) <= letters else f"{text[: letters - 1]}…"
    return Entry(entry.name, entry.figure, text)


def _height(section: Section) -> int:
    texts = sum(-(-len(entry.text) // LETTERS) for entry in section.entries)
    return 2 + len(section.entries) + texts + bool(section.left_out)
