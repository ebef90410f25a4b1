from typing import Any

from django.db.models import QuerySet
from django_filters import CharFilter
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.filters import FilterSet
from campaign.api.serializers import DEFINITION_FIELDS, DefinitionSerializer
from campaign.api.views import DefinitionViewSet, command_route
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.writes import rehearse
from shop.api.inventory import HandedOutSerializer, HandOutInput
from shop.api.purchases import QuoteQuerySerializer, QuoteSerializer
from shop.models.catalogue import Item, Vendor
from shop.models.purchases import Sale
from shop.services.catalogue import CRAFT_TIMES, save_item, save_vendor
from shop.services.inventory import give_item, take_item
from shop.services.orders import place_order
from shop.services.purchases import buy_item


class VendorSerializer(DefinitionSerializer):
    class Meta:
        model = Vendor
        fields = [*DEFINITION_FIELDS, "kind", "closed"]


class StockField(serializers.IntegerField):
    def get_attribute(self, instance: Item) -> int | None:
        return instance.stock_left


class ItemSerializer(DefinitionSerializer):
    stock = StockField(
        min_value=0,
        max_value=limits.AMOUNT,
        required=False,
        allow_null=True,
        help_text="Null when there is no limit.",
    )

    class Meta:
        model = Item
        fields = [*DEFINITION_FIELDS, "vendor", "category", "price", "hidden"]
        fields += ["stock", "restock", *CRAFT_TIMES]


class ItemFilters(FilterSet):
    search = CharFilter(
        method="matching",
        max_length=limits.NAME,
        help_text="Words from the name, category, description or vendor's name.",
    )

    class Meta:
        model = Item
        fields = ["vendor", "name", "category", "hidden", "archived"]

    def matching(self, items: QuerySet[Item], name: str, words: str) -> QuerySet[Item]:
        return items.filter(Item.matching(words))


class VendorViewSet(DefinitionViewSet):
    """Merchants, who sell at once, and artisans, who craft to order."""

    queryset = Vendor.objects.all()
    serializer_class = VendorSerializer
    filterset_fields = ["name", "kind", "closed", "archived"]
    rules = RuleSet.TOKEN

    def save(self, command: Command, entry: Any, edits: dict[str, Any]) -> Vendor:
        return save_vendor(command=command, entry=entry, edits=edits)


class ItemViewSet(DefinitionViewSet):
    """What vendors offer. Hidden and archived items are for GMs alone."""

    queryset = Item.objects.all()
    serializer_class = ItemSerializer
    filterset_class = ItemFilters
    rules = RuleSet.TOKEN

    def save(self, command: Command, entry: Any, edits: dict[str, Any]) -> Item:
        return save_item(command=command, entry=entry, edits=edits)

    @extend_schema(parameters=[QuoteQuerySerializer], responses=QuoteSerializer)
    @action(["GET"], detail=True, filter_backends=[])
    def quote(self, request: Request, **ids: Any) -> Response:
        """How buying or ordering it now would be paid, or the refusal. It changes nothing."""

        def try_it(command: Command) -> Sale:
            item, asked = self.get_object(), self.read(QuoteQuerySerializer)
            if item.vendor.is_artisan:
                return place_order(command=command, item=item, character=asked["character"])
            return buy_item(command=command, item=item, **asked)

        return Response(self.present(rehearse(self.viewer, try_it), QuoteSerializer))

    @command_route(HandOutInput, HandedOutSerializer)
    def give(self, command: Command, **gift: Any) -> dict[str, Any]:
        """Give each character so many, free and not out of stock. For GMs."""
        return {"holdings": give_item(command=command, item=self.get_object(), **gift)}

    @command_route(HandOutInput, HandedOutSerializer)
    def take(self, command: Command, **taking: Any) -> dict[str, Any]:
        """Take so many from each character, or from none if one has too few. For GMs."""
        return {"holdings": take_item(command=command, item=self.get_object(), **taking)}
