"""The shop's items."""
from dataclasses import replace
from functools import partial

from campaign import ledger
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.site.spreadsheets.cells import plain_digits
from campaign.site.spreadsheets.columns import Column, count, field_column, money_column, validated
from campaign.site.spreadsheets.kinds.base import set_fields
from campaign.site.spreadsheets.kinds.grouped import GroupedSpreadsheet
from campaign.site.spreadsheets.plans import Plan, Values
from campaign.viewer import Viewer
from shop.models.catalogue import Item, StockLine, Vendor, VendorKind
from shop.rules.durations import Duration, parse_duration
from shop.services.catalogue import CRAFT_TIMES, require_sound_item, split_item_edits

FIELDS = ("price", "category", "restock", "hidden", "description", "limited", *CRAFT_TIMES)


class ItemSpreadsheet(GroupedSpreadsheet):
    slug = "items"
    title = "Shop items"
    lead = "What merchants sell and artisans craft. A vendor that isn't here yet is added."
    rules = RuleSet.TOKEN
    model = Item
    group_key, group_model = "vendor", Vendor

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.counts: list[tuple[Item, int]] = []

    def all_columns(self) -> list[Column]:
        field = partial(field_column, Item)
        vendor = field_column(
            Vendor,
            "name",
            "Vendor",
            "A new one is an artisan if its items have craft times, and otherwise a merchant.",
            required=True,
            aliases="shop, seller, vendor name",
        )
        return [
            replace(vendor, key="vendor"),
            field("name", "Name", "The item.", required=True, aliases="item, item name"),
            money_column(
                self.campaign, "price", "Price", "In coins.", required=True, aliases="cost"
            ),
            Column(
                "craft_time",
                "Craft time",
                "For an artisan's items: campaign days or real hours, such as 3 days or 4h.",
                read=_read_craft_time,
                write=_write_craft_time,
                aliases="crafting time",
                has_unit=True,
            ),
            field("craft_days", "Craft days", "In place of Craft time.", exported=False),
            field("craft_hours", "Craft hours", "In place of Craft time.", exported=False),
            field("category", "Category", "Any word that groups items."),
            Column("stock", "Stock", "How many are left. Empty for no limit.", read=_read_stock),
            field(
                "restock", "Restock", "Each day tops the stock up to this.", aliases="daily restock"
            ),
            field("hidden", "Hidden", "Yes to hide it from players."),
            field("description", "Description", "Its rules text."),
        ]

    def values_of(self, entry: Item) -> Values:
        time = Duration(entry.craft_days, entry.craft_hours)
        return {field: getattr(entry, field) for field in ("name", *FIELDS)} | {
            "vendor": entry.vendor.name,
            "stock": entry.stock_left,
            "craft_time": time if any(time) else None,
        }

    def kind_of_new_group(self, values: Values) -> str:
        is_crafted = any(map(values.get, ("craft_time", *CRAFT_TIMES)))
        return VendorKind.ARTISAN if is_crafted else VendorKind.MERCHANT

    def prepare(self, plan: Plan) -> None:
        for row, values, item, before in self.matches(plan):
            edits = dict(values)
            if values.get("craft_time") and any(map(values.get, CRAFT_TIMES)):
                plan.fault(row, "craft_time", "Give the craft time in one column only.")
            elif "craft_time" in values and not any(map(values.get, CRAFT_TIMES)):
                edits |= zip(CRAFT_TIMES, values["craft_time"] or Duration())
            changes, stock = split_item_edits(item, edits)
            set_fields(item, changes, FIELDS)
            if self.stage(plan, row, item, before, {**self.values_of(item), "stock": stock}):
                with plan.checking(row, "craft_time"):
                    require_sound_item(item)
                if stock is not None:
                    self.counts.append((item, stock))

    def apply(self, command: Command, event: Event) -> None:
        self.save_groups()
        self.save(FIELDS)
        ledger.post_each(
            StockLine,
            (
                ledger.Posting(event, item, "stock", stock - item.stock, "counted")
                for item, stock in self.counts
            ),
        )


def _read_craft_time(text: str) -> Duration:
    duration = parse_duration(plain_digits(text))
    for field, length in zip(CRAFT_TIMES, duration):
        validated(Item._meta.get_field(field), length)
    return duration


def _write_craft_time(duration: Duration) -> str:
    return Item(craft_days=duration.days, craft_hours=duration.hours).craft_time


def _read_stock(text: str) -> int | None:
    return None if text.casefold() in ("unlimited", "no limit", "∞") else count(text)
