from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import Q, QuerySet

from campaign import limits
from campaign.models.definitions import NamedDefinition
from campaign.models.fields import amount, small_number
from campaign.models.ledger import Line, balance_constraints
from campaign.wording import counted

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class VendorKind(models.TextChoices):
    MERCHANT = "merchant", "Merchant"
    ARTISAN = "artisan", "Artisan"


class Vendor(NamedDefinition):
    kind = models.CharField(max_length=10, choices=VendorKind.choices, default=VendorKind.MERCHANT)
    closed = models.BooleanField(default=False)

    @property
    def is_artisan(self) -> bool:
        return self.kind == VendorKind.ARTISAN

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q(archived=False)


class Item(NamedDefinition):
    vendor = models.ForeignKey(Vendor, models.RESTRICT, related_name="items")
    category = models.CharField(max_length=limits.NAME, blank=True)
    price = models.PositiveBigIntegerField(default=0, validators=amount())
    hidden = models.BooleanField(default=False)
    limited = models.BooleanField(default=False)
    # A balance, and meaningful only while the item is limited.
    stock = models.BigIntegerField(default=0)
    restock = models.PositiveBigIntegerField(
        null=True, blank=True, validators=amount(), help_text="Each day tops the stock up to this."
    )
    craft_days = models.PositiveIntegerField(null=True, blank=True, validators=small_number(1))
    craft_hours = models.PositiveIntegerField(null=True, blank=True, validators=small_number(1))

    class Meta:
        constraints = balance_constraints("stock")

    @property
    def stock_left(self) -> int | None:
        """None when there is no limit."""
        return self.stock if self.limited else None

    @property
    def craft_time(self) -> str:
        if self.craft_days:
            return counted(self.craft_days, "day")
        return counted(self.craft_hours, "hour") if self.craft_hours else ""

    @classmethod
    def on_sale(cls, viewer: "Viewer") -> QuerySet["Item"]:
        return cls.visible_to(viewer).filter(archived=False, vendor__archived=False)

    @staticmethod
    def matching(words: str) -> Q:
        """Each word must be somewhere in the item's text or its vendor's name."""
        places = ("name", "category", "description", "vendor__name")
        found = Q()
        for word in words.split():
            found &= reduce(or_, (Q(**{f"{place}__icontains": word}) for place in places))
        return found

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q(hidden=False, archived=False, vendor__archived=False)

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(vendor=self.vendor_id)


class StockLine(Line):
    BALANCES = {"stock": "stock"}

    holder = models.ForeignKey(Item, models.RESTRICT, related_name="lines")
