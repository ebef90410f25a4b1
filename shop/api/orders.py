from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, ReasonField
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from shop.api.purchases import SALE_CHOICES, SALE_FACTS, SaleSerializer
from shop.models.orders import Order
from shop.services.orders import cancel_order, delay_order, finish_order, place_order


class RefundSerializer(Input):
    to_today = serializers.IntegerField()
    to_savings = serializers.IntegerField()
    lost = serializers.IntegerField(help_text="Paid from the income of a day that has ended.")


class OrderSerializer(SaleSerializer):
    refund = serializers.SerializerMethodField(help_text="What cancelling now would return.")

    class Meta:
        model = Order
        read_only_fields = [*SALE_FACTS, "vendor", "status", "placed_at", "closed_at"]
        read_only_fields += ["due_day", "due_at"]
        fields = [*read_only_fields, *SALE_CHOICES, "refund"]

    @extend_schema_field(RefundSerializer(allow_null=True))
    def get_refund(self, order: Order) -> dict[str, int] | None:
        return order.refund_on(self.viewer.campaign.day)._asdict() if order.is_open else None


class OrderChangeInput(Input):
    reason = ReasonField(required=False, allow_blank=True)


class CancellationInput(OrderChangeInput):
    make_up = serializers.BooleanField(
        default=False, help_text="Put what would be lost into savings. For GMs."
    )
    quoted_on = serializers.IntegerField(
        min_value=1,
        max_value=limits.ROW_ID,
        required=False,
        help_text="The day on which you read `refund`, to be refused if it has shrunk.",
    )


class DelayInput(OrderChangeInput):
    by = serializers.IntegerField(
        min_value=1,
        max_value=limits.SMALL_NUMBER,
        help_text="Days for an order with a `due_day`, and hours for one with a `due_at`.",
    )


class OrderViewSet(RecordViewSet):
    """What characters ordered from artisans."""

    queryset = Order.objects.select_related("character")
    serializer_class = OrderSerializer
    filterset_fields = ["character", "item", "vendor", "status", "day"]

    @writes(OrderSerializer, OrderSerializer, status=201)
    def create(self, command: Command, **order: Any) -> Order:
        """Order one item and pay for it. A character can have one open order."""
        return place_order(command=command, **order)

    @command_route(CancellationInput, OrderSerializer)
    def cancel(self, command: Command, **choices: Any) -> Order:
        """Cancel an open order, and return its `refund`."""
        return cancel_order(command=command, order=self.get_object(), **choices)

    @command_route(OrderChangeInput, OrderSerializer)
    def finish(self, command: Command, **choices: Any) -> Order:
        """Deliver an open order now. For GMs."""
        return finish_order(command=command, order=self.get_object(), **choices)

    @command_route(DelayInput, OrderSerializer)
    def delay(self, command: Command, **choices: Any) -> Order:
        """Make an open order arrive later. For GMs."""
        return delay_order(command=command, order=self.get_object(), **choices)
