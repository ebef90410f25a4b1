from django.db import models
from django.db.models import QuerySet

from campaign import limits
from campaign.models.events import Event
from campaign.models.ledger import Line, balance_constraints
from characters.models.characters import Character, CharacterRow
from shop.models.catalogue import Item
from shop.rules.payments import Payment, Refund, refund_of


class Sale(CharacterRow):
    """What was paid for an item, under the name and price of the time."""

    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")
    item = models.ForeignKey(Item, models.RESTRICT, related_name="+")
    name = models.CharField(max_length=limits.NAME)
    day = models.PositiveIntegerField()
    from_today = models.PositiveBigIntegerField()
    from_savings = models.PositiveBigIntegerField()
    # The item's stock was limited at the time, so a reversal puts the goods back.
    from_stock = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def paid(self) -> int:
        return self.from_today + self.from_savings

    def refund_on(self, day: int) -> Refund:
        # Retiring drops the day's income, so there is none to return to.
        income_lasts = day == self.day and self.character.is_active
        return refund_of(Payment(self.from_today, self.from_savings), income_lasts=income_lasts)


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

    @classmethod
    def carried_by(cls, character: Character) -> QuerySet["Holding"]:
        return cls.objects.filter(character=character, quantity__gt=0).select_related("item")


class HoldingLine(Line):
    BALANCES = {"quantity": "of that item"}

    holder = models.ForeignKey(Holding, models.RESTRICT, related_name="lines")
