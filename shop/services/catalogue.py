"""Editing vendors and their items."""
from collections.abc import Mapping
from typing import Any

from campaign.command import Command
from campaign.refusals import Invalid, Refusal
from campaign.services.definitions import save_definition
from shop.models.catalogue import Item, Vendor
from shop.services.stock import move_stock

CRAFT_TIMES = ("craft_days", "craft_hours")


def save_vendor(*, command: Command, entry: Vendor, edits: Mapping[str, Any]) -> Vendor:
    command.viewer.require_gm()
    changes_kind = entry.pk and edits.get("kind", entry.kind) != entry.kind
    if changes_kind and entry.items.filter(archived=False).exists():
        raise Refusal(
            "vendor_has_items",
            f"Move or archive the items of {entry} first: only an artisan's have craft times.",
            field="kind",
        )
    return save_definition(command=command, entry=entry, edits=edits)


def save_item(*, command: Command, entry: Item, edits: Mapping[str, Any]) -> Item:
    """A `stock` among the edits is the new count, or None for no limit."""
    changes, stock = split_item_edits(entry, edits)
    item = save_definition(command=command, entry=entry, edits=changes)
    require_sound_item(item)
    if stock is not None:
        move_stock(command=command, item=item, amount=stock - item.stock, cause="counted")
    return item


def split_item_edits(item: Item, edits: Mapping[str, Any]) -> tuple[dict[str, Any], int | None]:
    """The fields to set, and the count that the ledger must bring the stock to."""
    changes = dict(edits)
    stock = changes.pop("stock", item.stock_left)
    changes["limited"] = stock is not None
    if stock is None:
        changes.setdefault("restock", None)
    if any(map(changes.get, CRAFT_TIMES)):
        # A craft time in one unit replaces one in the other.
        changes = dict.fromkeys(CRAFT_TIMES) | changes
    return changes, stock


def require_sound_item(item: Item) -> None:
    if not item.archived:
        _require_craft_time(item)
    if item.restock is not None and not item.limited:
        raise Invalid({"restock": ["Set a stock too: an unlimited item needs no restock."]})


def _require_craft_time(item: Item) -> None:
    given = [unit for unit in CRAFT_TIMES if getattr(item, unit)]
    if item.vendor.is_artisan and len(given) != 1:
        raise Invalid({"craft_days": ["Give a craft time in days or in hours, and not both."]})
    if given and not item.vendor.is_artisan:
        raise Invalid({given[0]: [f"{item.vendor} is a merchant, whose items take no crafting."]})
