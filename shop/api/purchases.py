from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, RowSerializer, Visible
from campaign.api.views import RecordViewSet, writes
from campaign.command import Command
from characters.models.characters import Character
from shop.models.purchases import Purchase
from shop.services.purchases import buy_item

SALE_FACTS = ["id", "name", "day", "paid", "from_today", "from_savings"]
SALE_CHOICES = ["character", "item", "quoted_price"]


class QuantityField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=limits.AMOUNT, default=1, **options)


class SaleSerializer(RowSerializer):
    quoted_price = serializers.IntegerField(
        min_value=0,
        max_value=limits.AMOUNT,
        required=False,
        write_only=True,
        help_text="The price of one that the buyer saw, to be refused if it has changed.",
    )


class PurchaseSerializer(SaleSerializer):
    quantity = QuantityField()

    class Meta:
        model = Purchase
        read_only_fields = [*SALE_FACTS, "undone"]
        fields = [*read_only_fields, *SALE_CHOICES, "quantity"]


class QuoteQuerySerializer(Input):
    character = Visible(queryset=Character.objects.all())
    quantity = QuantityField(help_text="From a merchant. An order is always of one.")


class QuoteSerializer(Input):
    paid = serializers.IntegerField()
    from_today = serializers.IntegerField()
    from_savings = serializers.IntegerField()
    due_day = serializers.IntegerField(allow_null=True, help_text="For an order counted in days.")
    due_at = serializers.DateTimeField(allow_null=True, help_text="For an order timed in hours.")


class PurchaseViewSet(RecordViewSet):
    """What characters bought from merchants."""

    queryset = Purchase.objects.all()
    serializer_class = PurchaseSerializer
    filterset_fields = ["character", "item", "day"]

    @writes(PurchaseSerializer, PurchaseSerializer, status=201)
    def create(self, command: Command, **purchase: Any) -> Purchase:
        """Buy from a merchant, with today's income first and then savings."""
        return buy_item(command=command, **purchase)
