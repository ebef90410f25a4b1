from datetime import datetime, timedelta

from django.db import models
from django.db.models import F, Q, QuerySet

from campaign.models.events import Event
from campaign.prepared import prepared
from characters.models.characters import Character
from shop.models.catalogue import Vendor
from shop.models.purchases import Sale

# Days have no fixed length, so orders timed in hours are listed before those counted in days.
SOONEST_FIRST = (F("due_at").asc(nulls_last=True), F("due_day").asc(), F("id").asc())


class OrderStatus(models.TextChoices):
    CRAFTING = "crafting", "Crafting"
    DELIVERED = "delivered", "Delivered"
    CANCELLED = "cancelled", "Cancelled"


class Order(Sale):
    vendor = models.ForeignKey(Vendor, models.RESTRICT, related_name="+")
    status = models.CharField(
        max_length=10, choices=OrderStatus.choices, default=OrderStatus.CRAFTING
    )
    placed_at = models.DateTimeField()
    due_day = models.PositiveIntegerField(null=True, help_text="It arrives as this day begins.")
    due_at = models.DateTimeField(null=True, help_text="For an order that is timed in hours.")
    closed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=Q(status="crafting"), name="one_open_order"
            ),
            models.CheckConstraint(
                check=Q(due_day__isnull=True, due_at__isnull=False)
                | Q(due_day__isnull=False, due_at__isnull=True),
                name="order_due_one_way",
            ),
        ]
        indexes = [models.Index(fields=["campaign", "status", "due_at"], name="orders_by_due")]

    @classmethod
    def open_in(cls, campaign_id: int) -> QuerySet["Order"]:
        return cls.objects.filter(campaign=campaign_id, status=OrderStatus.CRAFTING)

    @classmethod
    def open_for(cls, character: Character) -> "Order | None":
        return _open_orders(character).first()

    @property
    def is_open(self) -> bool:
        return self.status == OrderStatus.CRAFTING

    @property
    def unit(self) -> str:
        return "hour" if self.due_at else "day"

    def postpone(self, units: int) -> None:
        if self.due_at:
            self.due_at += timedelta(hours=units)
        elif self.due_day:
            self.due_day += units

    def progress(self, day: int, now: datetime) -> float:
        """The share of the craft time that has passed; 1 or more once it is due."""
        if self.due_at:
            return (now - self.placed_at) / (self.due_at - self.placed_at)
        assert self.due_day is not None
        return (day - self.day) / (self.due_day - self.day)


class OrderChange(models.Model):
    """Ties a finish, delay or cancellation to its order, so that it can be undone."""

    order = models.ForeignKey(Order, models.RESTRICT, related_name="+")
    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")


@prepared
def _open_orders(character: Character) -> QuerySet[Order]:
    orders = Order.objects.filter(character=character, status=OrderStatus.CRAFTING)
    return orders.select_related("vendor")
