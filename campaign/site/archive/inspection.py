"""What the pages take for granted about a row, beyond its fields' types and the audit."""
from base64 import b64decode
from collections.abc import Callable
from io import BytesIO

from PIL import Image

from campaign import limits
from campaign.event_types import EVENT_TYPES, SeenBy
from campaign.models.ledger import Line
from campaign.services.schedule import time_zones
from campaign.site.archive.cells import Unfit, moment_of
from campaign.site.archive.reading import Manifest
from campaign.site.archive.shapes import (
    Shape,
    flag,
    list_of,
    one_of,
    optional,
    pair,
    record,
    text,
    values_of,
    whole,
)
from campaign.site.archive.tables import Row, Table
from characters.rules.scores import ABILITIES, HIGHEST_SCORE, LOWEST_SCORE, SKILL_SCORES
from characters.services import portraits
from characters.services.adjustments import ADJUSTED, RESOURCES

_amount = whole(-limits.AMOUNT, limits.AMOUNT)
_level = whole(1, limits.SMALL_NUMBER)
_scores = record(**dict.fromkeys(ABILITIES, whole(LOWEST_SCORE, HIGHEST_SCORE)))
_die = record(
    face=whole(1, 20), entered=flag, paid_by=optional(text), undone=flag, event_number=whole(0)
)
JSON_COLUMNS: dict[str, Shape] = {
    "audiences": record(withheld=list_of(text)),
    "days": record(report=values_of(whole())),
    "events": record(data=record(), secrets=record()),
    "clocks": record(skill_scores=list_of(one_of(SKILL_SCORES))),
    "rollers": record(
        ability_scores=lambda scores: scores == {} or _scores(scores),
        bonuses=list_of(record(name=text, bonus=_amount, from_helper=flag)),
        dice=lambda dice: list_of(_die)(dice) and not (dice and all(d["undone"] for d in dice)),
    ),
}

_traits = record(
    core_focus=optional(text), attribute_focuses=list_of(text), perks=list_of(pair(text, _level))
)
# The data that undoing an event reads, which its sentence may not.
READ_BY_UNDO: dict[str, Shape] = {
    **dict.fromkeys(
        ["inspiration.granted", *(kind.name for kind in ADJUSTED.values())],
        record(resource=one_of(RESOURCES), amount=_amount),
    ),
    **dict.fromkeys(["cap.raised", "cap.lowered"], record(cap=_level, previous=_level)),
    **dict.fromkeys(["money.given", "money.taken"], record(amount=_amount)),
    "character.advanced": record(previous=_level, advancement=_level, exp=_amount),
    "character.traits_changed": record(before=_traits),
    "order.delayed": record(by=_level),
    "order.cancelled": record(to_today=_amount, to_savings=_amount),
}


class Inspector:
    """Takes the rows in the file's order, once their values have the right types."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._withheld: dict[int, frozenset[str]] = {}
        self._stamps: dict[int, str] = {}
        self._prerequisites: dict[int, int] = {}
        self._checks: dict[str, Callable[[Row], None]] = {
            "campaign": self._campaign,
            "unlocks": self._unlock,
            "members": self._member,
            "characters": self._character,
            "portraits": self._portrait,
            "audiences": self._audience,
            "events": self._event,
            "orders": _order,
        }

    def inspect(self, table: Table, row: Row) -> None:
        if shape := JSON_COLUMNS.get(table.name):
            _require(shape(row), "has a list or object of the wrong form")
        if issubclass(table.model, Line):
            _require(row["resource"] in table.model.BALANCES, "has an unknown resource")
        if check := self._checks.get(table.name):
            check(row)

    def _campaign(self, row: Row) -> None:
        sizes = self._manifest.sizes
        _require(row["time_zone"] in time_zones(), "has an unknown time zone")
        _require(row["day"] == sizes.get("days", 0) + 1, "isn't on the day after the last in days")

    def _unlock(self, row: Row) -> None:
        """Each points at the earliest of its chain that is known so far."""
        first, passed = row["requires"], [row["id"]]
        while first in self._prerequisites:
            passed.append(first)
            first = self._prerequisites[first]
        _require(first != row["id"], "requires itself, perhaps through others")
        self._prerequisites.update(dict.fromkeys(passed, first))

    def _member(self, row: Row) -> None:
        is_seat = row["id"] == self._manifest.seat
        _require(not (is_seat and row["removed"]), "is the importer's seat, but was removed")

    def _character(self, row: Row) -> None:
        if stamp := row["portrait_stamp"]:
            _require(stamp.isascii() and stamp.isalnum(), "has an unusable portrait_stamp")
            self._stamps[row["id"]] = stamp
        # No two wallets share a character, so as many as there are characters gives each one.
        _require(
            row["id"] <= self._manifest.sizes.get("wallets", 0), "is one more than the wallets"
        )

    def _portrait(self, row: Row) -> None:
        image = b64decode(row["image"])
        try:
            picture = Image.open(BytesIO(image), formats=["WEBP"])
            _require(picture.size == portraits.SIZE, "isn't of a portrait's size")
            picture.load()
        except (OSError, EOFError, Image.DecompressionBombError):
            raise Unfit("isn't a WebP picture") from None
        is_theirs = self._stamps.get(row["character"]) == portraits.stamp_of(image)
        _require(is_theirs, "doesn't match its character's portrait_stamp")

    def _audience(self, row: Row) -> None:
        if row["withheld"]:
            self._withheld[row["id"]] = frozenset(row["withheld"])

    def _event(self, row: Row) -> None:
        _require(row["type"] in EVENT_TYPES, "has a type that this Daybook doesn't know")
        data, withheld = row["data"], self._withheld.get(row["audience"], frozenset())
        readings = [data | row["secrets"]]
        if row["seen_by"] != SeenBy.GMS and (withheld or row["secrets"]):
            readings.append(data | dict.fromkeys(withheld & data.keys()))
        try:
            for reading in readings:
                EVENT_TYPES[row["type"]].say(reading)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise Unfit("has data that makes no sentence") from None
        if shape := READ_BY_UNDO.get(row["type"]):
            _require(shape(data), "has data that couldn't be undone")
        _require(row["seen_by"] != SeenBy.CHARACTER or row["character"], "names no character")
        _require((row["undoes"] or 0) < row["id"], "undoes an event that isn't before it")


def _order(row: Row) -> None:
    if row["due_at"]:
        takes_time = moment_of(row["due_at"]) > moment_of(row["placed_at"])
    else:
        takes_time = (row["due_day"] or 0) > row["day"]
    _require(takes_time, "isn't due after it was placed")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise Unfit(fault)
