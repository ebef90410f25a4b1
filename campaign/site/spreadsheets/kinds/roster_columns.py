"""The roster's columns, and the lists of names inside their cells."""
import re
from dataclasses import replace
from functools import partial
from typing import Any

from campaign import limits
from campaign.models.campaigns import RuleSet
from campaign.models.members import Member
from campaign.site.spreadsheets.cells import one_line, whole_number
from campaign.site.spreadsheets.columns import Column, count, field_column, money_column, validated
from campaign.site.spreadsheets.names import Names, join, split
from campaign.viewer import Viewer
from characters.models.characters import Character, HeldPerk
from characters.models.constellations import Unlock
from characters.models.exp import BonusExp
from characters.models.parties import Party
from characters.models.traits import Perk
from characters.rules.scores import ABILITIES
from characters.services.skills import unlocks_of
from characters.services.traits import trait_lists

_PERK_AND_LEVEL = re.compile(r"(.*?)[ :(]+([0-9]{1,9})\)?")


def roster_columns(viewer: Viewer) -> list[Column]:
    field = partial(field_column, Character)
    return [
        field("name", "Name", "The character.", required=True, aliases="character, character name"),
        Column(
            "player",
            "Player",
            "A member's name. Leave it empty to hand the character over later.",
            read=Names("member", Member.visible_to(viewer).filter(removed=False)).get,
            write=str,
            aliases="player name",
        ),
        _list("parties", "Parties", "One that isn't here yet is added.", _parties, aliases="party"),
        *(replace(column, rules=RuleSet.TOKEN) for column in _token_columns(viewer)),
        *(replace(column, rules=RuleSet.DICE) for column in _dice_columns(viewer)),
        field("description", "Description", "What every member may read."),
        field("notes", "Notes", "For the character's player and the GMs."),
    ]


def _token_columns(viewer: Viewer) -> list[Column]:
    lists = trait_lists(viewer.campaign)

    def offered(noun: str, entries: Any) -> Names[Any]:
        return Names(noun, (entry for entry in entries.values() if not entry.archived))

    core, attributes = offered("Core Focus", lists.core_focuses), offered(
        "Attribute", lists.attributes
    )
    return [
        Column("core_focus", "Core Focus", "By name.", read=core.get, write=str),
        _list(
            "attribute_focuses",
            "Attribute Focuses",
            "Names, with semicolons between them.",
            attributes.get_all,
            aliases="attribute focus, attributes",
        ),
        Column(
            "perks",
            "Perks",
            "Each with its level, as in Wealth 2; Leadership 1.",
            read=partial(_perks, offered("Perk", lists.perks)),
            write=lambda perks: join(f"{perk} {level}" for perk, level in perks.items()),
            blank={},
        ),
        money_column(viewer.campaign, "savings", "Savings", "In coins."),
        _balance("earned_tokens", "Earned tokens", "Apart from the daily one."),
    ]


def _dice_columns(viewer: Viewer) -> list[Column]:
    unlocks: Names[Unlock] = Names(
        "Ability or Skill", hint="Put its constellation first, as in The Fox: Stealth."
    )
    for unlock in unlocks_of(viewer.campaign).values():
        if unlock.is_offered:
            unlocks.add(unlock.name, unlock)
            unlocks.add(_in_full(unlock), unlock)

    def write(owned: list[Unlock]) -> str:
        return join(
            each if unlocks.matches(each.name) == [each] else _in_full(each) for each in owned
        )

    bought = "Names, with semicolons between them. They cost their list price."
    return [
        *(
            field_column(Character, name, name.title(), "From 1 to 10.", aliases=name[:3])
            for name in ABILITIES
        ),
        _list("skills", "Skills", bought, unlocks.get_all, write=write),
        _list("abilities", "Abilities", "As for Skills.", unlocks.get_all, write=write),
        Column(
            "advancement",
            "Advancement",
            "If empty, it follows from the EXP, or is 1.",
            read=partial(_small_number, 1),
        ),
        Column(
            "bonus_exp",
            "Bonus EXP",
            "From Flaws, Scars and the like.",
            read=partial(_small_number, 0),
            blank=0,
            aliases="bonus xp",
        ),
        field_column(BonusExp, "trade_off", "Trade-off", "What any bonus EXP came with."),
        Column(
            "unspent_exp",
            "Unspent EXP",
            "If given, it must be what the scores, Skills and Abilities leave.",
            read=count,
            aliases="unspent xp, unspent, exp left",
        ),
        Column(
            "total_exp",
            "Total EXP",
            "Spent and unspent, in place of Advancement.",
            read=count,
            aliases="total xp",
            exported=False,
        ),
        Column("exp", "EXP", "", read=_unclear_exp, aliases="xp, experience", exported=False),
        _balance("inspiration", "Inspiration", "Points held."),
        _balance("fatigue", "Fatigue", "Points held."),
    ]


def _list(key: str, heading: str, help: str, read: Any, **options: Any) -> Column:
    options.setdefault("write", join)
    return Column(key, heading, help, read=read, blank=[], **options)


def _balance(key: str, heading: str, help: str) -> Column:
    return Column(key, heading, help, read=count, blank=0)


def _small_number(lowest: int, text: str) -> int:
    number = whole_number(text)
    if not lowest <= number <= limits.SMALL_NUMBER:
        raise ValueError(f"“{text}” isn't between {lowest} and {limits.SMALL_NUMBER:,}.")
    return number


def _unclear_exp(text: str) -> None:
    raise ValueError("This could be the total or what is left. Head it Total EXP or Unspent EXP.")


def _in_full(unlock: Unlock) -> str:
    return f"{unlock.constellation}: {unlock}"


def _parties(text: str) -> list[str]:
    """A new party's name may hold a comma, so only semicolons part them."""
    name = Party._meta.get_field("name")
    return [validated(name, one_line(each)) for each in split(text, lambda part: True)]


def _perks(offered: Names[Perk], text: str) -> dict[Perk, int]:
    def is_one_perk(part: str) -> bool:
        match = _PERK_AND_LEVEL.fullmatch(part[: 2 * limits.NAME])
        return bool(match and offered.matches(match[1]))

    levels: dict[Perk, int] = {}
    for part in split(text, is_one_perk):
        match = _PERK_AND_LEVEL.fullmatch(part[: 2 * limits.NAME])
        if match is None:
            raise ValueError(f"“{part}” has no level. Write it like {offered.get(part)} 1.")
        perk = offered.get(match[1])
        if perk in levels:
            raise ValueError(f"{perk} is there twice.")
        levels[perk] = int(match[2])
    level = HeldPerk._meta.get_field("level")
    return {perk: validated(level, held) for perk, held in levels.items() if held}
