"""Reading the Focuses and Perks that a campaign offers and that its characters hold."""
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from django.db.models import F, Value
from django.db.models.functions import Lower

from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from campaign.models.definitions import NamedDefinition
from campaign.prepared import prepared
from characters.models.characters import Character, HeldPerk
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.rules.checks import focus_score

Entry = TypeVar("Entry", bound=NamedDefinition)


@dataclass(frozen=True)
class TraitLists:
    """Each by id, in the order of their names, and with archived entries too."""

    core_focuses: Mapping[int, CoreFocus]
    attributes: Mapping[int, Attribute]
    perks: Mapping[int, Perk]


@dataclass
class Traits:
    core_focus: CoreFocus | None = None
    attribute_focuses: set[Attribute] = field(default_factory=set)
    perks: dict[Perk, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Choices arrive as lists and querysets, which wouldn't compare equal.
        self.attribute_focuses = set(self.attribute_focuses)


@per_edition
def trait_lists(campaign: Campaign) -> TraitLists:
    def by_id(model: type[Entry]) -> dict[int, Entry]:
        entries = model._default_manager.filter(campaign=campaign).order_by(Lower("name"))
        return {entry.id: entry for entry in entries}

    return TraitLists(by_id(CoreFocus), by_id(Attribute), by_id(Perk))


def traits_of(campaign: Campaign, characters: Collection[Character]) -> dict[int, Traits]:
    """Each character's Focuses and Perks, in one query.

    An entry that was added and chosen since this request began is left to the next.
    """
    lists = trait_lists(campaign)
    held = {each.id: Traits(lists.core_focuses.get(each.core_focus_id or 0)) for each in characters}
    # An Attribute Focus is the row with no level.
    for character_id, entry_id, level in sorted(_held_by(list(held))):
        if level and entry_id in lists.perks:
            held[character_id].perks[lists.perks[entry_id]] = level
        elif not level and entry_id in lists.attributes:
            held[character_id].attribute_focuses.add(lists.attributes[entry_id])
    return held


def focus_scores(campaign: Campaign, held: Traits) -> list[tuple[Attribute, int]]:
    """The Attributes in which the Focuses give a score, highest first."""
    core_focus_id = held.core_focus.id if held.core_focus else None
    scores = {
        attribute: focus_score(
            under_core_focus=attribute.core_focus_id == core_focus_id,
            has_attribute_focus=attribute in held.attribute_focuses,
        )
        for attribute in trait_lists(campaign).attributes.values()
        if not attribute.archived or attribute in held.attribute_focuses
    }
    return sorted((pair for pair in scores.items() if pair[1]), key=lambda pair: -pair[1])


@prepared
def _held_by(character_ids: list[int]) -> Collection[tuple[int, int, int]]:
    perks = HeldPerk.objects.filter(character__in=character_ids).annotate(rank=F("level"))
    focuses = Character.attribute_focuses.through.objects.filter(character__in=character_ids)
    return perks.values_list("character_id", "perk_id", "rank").union(
        focuses.annotate(rank=Value(0)).values_list("character_id", "attribute_id", "rank"),
        all=True,
    )
