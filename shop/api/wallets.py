from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.serializers import Input
from campaign.api.views import CampaignViewSet, command_route, writes
from campaign.command import Command
from characters.models.characters import Character
from characters.services.control import fetch_sheet
from shop.api.inventory import RecipientsInput
from shop.models.wallets import Saving, Wallet, WalletLine
from shop.services.adjustments import adjust_many_savings
from shop.services.forecasts import Forecast, forecast_for
from shop.services.statements import describe
from shop.services.wallets import choose_saving


class WalletForecastSerializer(Input):
    saved = serializers.IntegerField()
    wasted = serializers.IntegerField()
    tokens_spent = serializers.IntegerField()


class WalletSerializer(Input):
    id = serializers.IntegerField(source="wallet.id")
    character = serializers.IntegerField(source="wallet.character_id")
    income = serializers.IntegerField(source="wallet.income", help_text="The whole day's.")
    today = serializers.IntegerField(source="wallet.today", help_text="What is left of it.")
    savings = serializers.IntegerField(source="wallet.savings")
    saving = serializers.ChoiceField(Saving.choices, source="wallet.saving")
    forecast = WalletForecastSerializer(source="*", help_text="If the day ended now.")


class SavingSerializer(Input):
    saving = serializers.ChoiceField(Saving.choices)


class SavingsAdjustmentInput(RecipientsInput):
    amount = serializers.IntegerField(
        min_value=-limits.AMOUNT, max_value=limits.AMOUNT, help_text="For each. Negative to take."
    )


class SavingsSerializer(Input):
    character = serializers.IntegerField(source="character_id")
    savings = serializers.IntegerField()


class AdjustedSavingsSerializer(Input):
    wallets = SavingsSerializer(many=True)


class StatementLineSerializer(Input):
    id = serializers.IntegerField()
    event_number = serializers.IntegerField(source="event.number")
    day = serializers.IntegerField(source="event.day")
    at = serializers.DateTimeField(source="event.at")
    resource = serializers.CharField(help_text="`today` or `savings`.")
    amount = serializers.IntegerField()
    balance = serializers.IntegerField(help_text="Of that resource, after this line.")
    cause = serializers.CharField()
    text = serializers.SerializerMethodField()

    def get_text(self, line: WalletLine) -> str:
        return describe(line, self.viewer)


class WalletViewSet(CampaignViewSet):
    queryset = Character.objects.all()

    def get_object(self) -> Character:
        return fetch_sheet(self.viewer, int(self.kwargs["pk"]))

    @extend_schema(responses=WalletSerializer)
    @action(["GET"], detail=True)
    def wallet(self, request: Request, **ids: Any) -> Response:
        """A character's money, and what the end of the day will do to it."""
        return Response(self.present(forecast_for(self.get_object()), WalletSerializer))

    @wallet.mapping.patch
    @writes(SavingSerializer, WalletSerializer)
    def change_wallet(self, command: Command, saving: str) -> Forecast:
        """Choose whether to save. After `tonight`, the previous choice returns."""
        character = self.get_object()
        choose_saving(command=command, character=character, saving=saving)
        return forecast_for(character)

    @command_route(SavingsAdjustmentInput, AdjustedSavingsSerializer, detail=False)
    def adjust_savings(self, command: Command, **gift: Any) -> dict[str, list[Wallet]]:
        """Give to or take from each character's savings, or from none if one can't. For GMs."""
        return {"wallets": adjust_many_savings(command=command, **gift)}

    @extend_schema(responses=StatementLineSerializer(many=True))
    @action(["GET"], detail=True)
    def statement(self, request: Request, **ids: Any) -> Response:
        """Every change to a character's money, from the earliest on."""
        lines = WalletLine.objects.filter(holder=self.get_object().wallet).select_related("event")
        page = self.paginate_queryset(lines)
        return self.get_paginated_response(self.present(page, StatementLineSerializer, many=True))
