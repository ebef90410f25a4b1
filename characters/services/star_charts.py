"""Constellations, ready to draw."""
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import wrap

from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from characters.models.constellations import Constellation, Unlock
from characters.rules.constellations import Place, chain_from, lay_out
from characters.services.growth import Growth
from characters.services.skills import unlocks_of

# In pixels. Columns stretch to fill the page, and four of them fit on a phone.
COLUMN_WIDTH, ROW_HEIGHT, TOP = 78, 122, 38
CARD_WIDTH = 350
LABEL_LETTERS = 13


@dataclass(frozen=True)
class Reach:
    # "owned", "affordable", "short" (of EXP) or "locked"; in the editor, "offered".
    state: str
    why: str = ""


@dataclass(frozen=True)
class Star:
    unlock: Unlock
    reach: Reach
    # A percentage of the figure's width, and pixels.
    x: float
    y: int

    @property
    def name_lines(self) -> list[str]:
        return wrap(self.unlock.name, LABEL_LETTERS, max_lines=2, placeholder="…")

    @property
    def why_lines(self) -> list[str]:
        return wrap(self.reach.why, LABEL_LETTERS + 2, max_lines=2, placeholder="…")


@dataclass(frozen=True)
class Figure:
    """Stars that are joined to each other."""

    stars: dict[int, Star]
    width: int
    height: int


@dataclass(frozen=True)
class Chart:
    constellation: Constellation
    figures: list[Figure]

    @property
    def stars(self) -> list[Star]:
        return [star for figure in self.figures for star in figure.stars.values()]

    @property
    def is_wide(self) -> bool:
        return any(figure.width > CARD_WIDTH for figure in self.figures)


@per_edition
def constellations_of(campaign: Campaign) -> list[Constellation]:
    return list(Constellation.objects.filter(campaign=campaign).order_by("archived", "name"))


def reach_of(unlock: Unlock, growth: Growth | None) -> Reach:
    """Where a character stands with the star. With none, whether it is on offer at all."""
    if growth and unlock in growth.unlocks:
        return Reach("owned")
    if not unlock.is_offered:
        return Reach("locked", "Not offered" if growth else "Archived")
    if growth is None:
        return Reach("offered")
    before = unlocks_of(growth.campaign)[unlock.requires_id] if unlock.requires_id else None
    if before and before not in growth.unlocks:
        return Reach("locked", f"Needs {before}")
    obstacle = growth.obstacle(unlock.cost)
    return Reach("short" if obstacle else "affordable", obstacle)


def charts(campaign: Campaign, growth: Growth | None = None) -> Iterator[Chart]:
    """A character's view of the constellations, or with none the editor's view of them all."""
    unlocks = unlocks_of(campaign)
    requires = {unlock.id: unlock.requires_id for unlock in unlocks.values()}
    shown: dict[int, set[int]] = defaultdict(set)
    for unlock in unlocks.values():
        if growth is None or unlock.is_offered or unlock in growth.unlocks:
            # An archived star stays in the picture while another hangs from it.
            shown[unlock.constellation_id].update(chain_from(unlock.id, requires))
    for constellation in constellations_of(campaign):
        trees = lay_out({star: requires[star] for star in sorted(shown[constellation.id])})
        if trees or growth is None:
            yield Chart(constellation, [_figure(tree, unlocks, growth) for tree in trees])


def _figure(places: dict[int, Place], unlocks: dict[int, Unlock], growth: Growth | None) -> Figure:
    columns = max(place.column for place in places.values()) + 1
    rows = max(place.row for place in places.values()) + 1
    # Rows lean left and right in turn, as stars in a line would look like a list.
    lean = 0 if rows == 1 else 0.4 if columns == 1 else 0.1
    width = columns + 2 * lean
    stars = {
        star: Star(
            unlocks[star],
            reach_of(unlocks[star], growth),
            x=round(100 * (column + 0.5 + 2 * lean * (row % 2)) / width, 2),
            y=TOP + row * ROW_HEIGHT,
        )
        for star, (column, row) in places.items()
    }
    return Figure(stars, round(width * COLUMN_WIDTH), rows * ROW_HEIGHT + TOP // 2)
