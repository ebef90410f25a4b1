from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, writes
from campaign.command import Command
from shop.models.purchases import Purchase
from shop.services.purchases import buy_item


class PurchaseSerializer(RowSerializer):
    quantity = serializers.IntegerField(min_value=1, max_value=limits.AMOUNT, default=1)

    class Meta:
        model = Purchase
        read_only_fields = ["id", "name", "day", "paid", "from_today", "from_savings", "undone"]
        fields = [*read_only_fields, "character", "item", "quantity"]


class PurchaseViewSet(RecordViewSet):
    """What characters bought from merchants."""

    queryset = Purchase.objects.all()
    serializer_class = PurchaseSerializer
    filterset_fields = ["character", "item", "day"]

    @writes(PurchaseSerializer, PurchaseSerializer, status=201)
    def create(self, command: Command, **purchase: Any) -> Purchase:
        """Buy from a merchant, with today's income first and then savings."""
        return buy_item(command=command, **purchase)
