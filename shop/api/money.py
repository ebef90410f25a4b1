from typing import Any

from rest_framework import serializers

from campaign.api.serializers import DefinitionSerializer, Input
from campaign.api.views import DefinitionViewSet, command_route
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from shop.models.money import Coin, WealthLevel
from shop.rules.coin_presets import COIN_PRESETS
from shop.services.coins import save_coin, use_coin_preset


class CoinSerializer(DefinitionSerializer):
    class Meta:
        model = Coin
        fields = ["id", "name", "symbol", "value", "archived", "revision"]


class CoinPresetSerializer(Input):
    preset = serializers.ChoiceField(list(COIN_PRESETS), write_only=True)
    coins = CoinSerializer(many=True, read_only=True)


class CoinViewSet(DefinitionViewSet):
    """The coins in which pages show money. The API always counts in the smallest."""

    queryset = Coin.objects.all()
    serializer_class = CoinSerializer
    filterset_fields = ["archived"]
    rules = RuleSet.TOKEN

    def save(self, command: Command, entry: Any, edits: dict[str, Any]) -> Coin:
        return save_coin(command=command, entry=entry, edits=edits)

    @command_route(CoinPresetSerializer, CoinPresetSerializer, detail=False)
    def use_preset(self, command: Command, preset: str) -> dict[str, list[Coin]]:
        """Replace the coins with a ready-made set. Amounts keep their numbers. For GMs."""
        return {"coins": use_coin_preset(command=command, preset=preset)}


class WealthLevelSerializer(DefinitionSerializer):
    halves_evenly = serializers.BooleanField(read_only=True)

    class Meta:
        model = WealthLevel
        fields = ["id", "level", "income", "halves_evenly", "archived", "revision"]


class WealthLevelViewSet(DefinitionViewSet):
    """The daily income for each level of the Wealth Perk. A change takes effect the next day."""

    queryset = WealthLevel.objects.all()
    serializer_class = WealthLevelSerializer
    filterset_fields = ["level", "archived"]
    rules = RuleSet.TOKEN
