from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.serializers import Input, ReasonField, RowSerializer, Visible
from campaign.api.views import CampaignViewSet, command_route
from campaign.command import Command
from characters.models.characters import Character
from characters.services.control import fetch_sheet, require_control
from shop.api.purchases import QuantityField
from shop.models.catalogue import Item
from shop.models.purchases import Holding
from shop.services.inventory import discard_item, use_item


class HoldingSerializer(RowSerializer):
    name = serializers.CharField(source="item.name")
    description = serializers.CharField(source="item.description")

    class Meta:
        model = Holding
        fields = ["id", "character", "item", "name", "description", "quantity"]


class PartingInput(Input):
    # Not `Visible`: a character may carry an item that is hidden or archived.
    item = serializers.IntegerField(min_value=1, max_value=limits.ROW_ID)
    quantity = QuantityField()


class RecipientsInput(Input):
    characters = Visible(queryset=Character.objects.all(), many=True, allow_empty=False)
    reason = ReasonField()

    def validate_characters(self, characters: list[Character]) -> list[Character]:
        return list(dict.fromkeys(characters))


class HandOutInput(RecipientsInput):
    quantity = QuantityField()


class HandedOutSerializer(Input):
    holdings = HoldingSerializer(many=True)


class InventoryViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    serializer_class = HoldingSerializer

    @extend_schema(responses=HoldingSerializer(many=True))
    @action(["GET"], detail=True)
    def inventory(self, request: Request, pk: str, **ids: Any) -> Response:
        """What the character carries."""
        holdings = self.paginate_queryset(Holding.carried_by(fetch_sheet(self.viewer, int(pk))))
        return self.get_paginated_response(self.present(holdings, many=True))

    @command_route(PartingInput, HoldingSerializer)
    def use_item(self, command: Command, **parting: int) -> Holding:
        """Use up some of an item that the character carries."""
        return self._part_with(use_item, command, **parting)

    @command_route(PartingInput, HoldingSerializer)
    def discard_item(self, command: Command, **parting: int) -> Holding:
        """Throw away some of an item that the character carries."""
        return self._part_with(discard_item, command, **parting)

    def _part_with(
        self, service: Callable[..., Holding], command: Command, *, item: int, quantity: int
    ) -> Holding:
        character = self.get_object()
        require_control(command.viewer, character)
        held = Holding.objects.filter(character=character, item=item).select_related("item").first()
        known = held.item if held else Item.fetch(command.viewer, item)
        return service(command=command, character=character, item=known, quantity=quantity)
