"""The shape of a constellation: each star needs at most one other, so they form trees."""
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

# Each star's prerequisite, by id.
Requirements = Mapping[int, int | None]


class Place(NamedTuple):
    column: float
    row: int


def chain_from(star: int | None, requires: Requirements) -> Iterator[int]:
    """The star, the one that it needs, and so on back to the first."""
    while star is not None:
        yield star
        star = requires[star]


def lay_out(requires: Requirements) -> list[dict[int, Place]]:
    """Each tree's stars in reading order, with every branch in columns of its own."""
    branches: dict[int | None, list[int]] = defaultdict(list)
    for star, before in requires.items():
        branches[before].append(star)
    return [_lay_out_tree(root, branches) for root in branches[None]]


def _lay_out_tree(root: int, branches: Mapping[int | None, list[int]]) -> dict[int, Place]:
    places, waiting, tips = {}, [(root, 0)], 0
    while waiting:
        star, row = waiting.pop()
        places[star] = Place(tips, row)
        tips += not branches[star]
        waiting += [(after, row + 1) for after in reversed(branches[star])]
    for star in reversed(places):
        if following := branches[star]:
            middle = (places[following[0]].column + places[following[-1]].column) / 2
            places[star] = places[star]._replace(column=middle)
    return places
