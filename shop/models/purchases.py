from django.db import models

from campaign import limits
from campaign.models.events import Event
from campaign.models.ledger import Line, balance_constraints
from characters.models.characters import CharacterRow
from shop.models.catalogue import Item


class Sale(CharacterRow):
    """What was paid for an item, under the name and price of the time."""

    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")
    item = models.ForeignKey(Item, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=limits.NAME)
    day = models.PositiveIntegerField()
    from_today = models.PositiveBigIntegerField()
    from_savings = models.PositiveBigIntegerField()

    class Meta:
        abstract = True

    @property
    def paid(self) -> int:
        return self.from_today + self.from_savings


class Purchase(Sale):
    quantity = models.PositiveBigIntegerField()
    undone = models.BooleanField(default=False)


class Holding(CharacterRow):
    """How many of an item a character carries."""

    item = models.ForeignKey(Item, models.RESTRICT, related_name="+")
    quantity = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "item"], name="one_holding_per_item"),
            *balance_constraints("quantity"),
        ]

    def __str__(self) -> str:
        return str(self.character)


class HoldingLine(Line):
    BALANCES = {"quantity": "of that item"}

    holder = models.ForeignKey(Holding, models.RESTRICT, related_name="lines")
