from typing import Any

from rest_framework import serializers

from campaign.api.serializers import Input, ReasonField, RowSerializer, Visible
from campaign.api.views import CampaignViewSet, RecordViewSet, command_route
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.rules.scores import ABILITY_CHOICES
from characters.services.refunds import refund_spend
from characters.services.spending import buy_unlock, raise_score


class QuoteSerializer(Input):
    quoted_price = serializers.IntegerField(
        required=False, help_text="The EXP that you expect to pay, to be refused if it has changed."
    )


class RaiseScoreSerializer(QuoteSerializer):
    ability = serializers.ChoiceField(ABILITY_CHOICES)


class BuyUnlockSerializer(QuoteSerializer):
    unlock = Visible(queryset=Unlock.objects.all())


class GiveBackSerializer(Input):
    reason = ReasonField(allow_blank=True, default="")


class ExpSpendSerializer(RowSerializer):
    ability = serializers.ChoiceField(
        ABILITY_CHOICES, allow_blank=True, help_text="Empty for an unlock."
    )

    class Meta:
        model = ExpSpend
        fields = ["id", "character", "name", "ability", "score", "unlock", "price", "refunded"]
        read_only_fields = fields


class CharacterSpendingViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    serializer_class = CharacterSerializer
    rules = RuleSet.DICE

    @command_route(RaiseScoreSerializer, CharacterSerializer)
    def raise_score(self, command: Command, **step: Any) -> Character:
        """Spend EXP on the next step of an Ability Score."""
        return raise_score(command=command, character=self.get_object(), **step).character

    @command_route(BuyUnlockSerializer, CharacterSerializer)
    def unlock(self, command: Command, **star: Any) -> Character:
        """Spend EXP on an Ability or a Skill."""
        return buy_unlock(command=command, character=self.get_object(), **star).character


class ExpSpendViewSet(RecordViewSet):
    """What characters bought with EXP. A character owns the unlocks that aren't `refunded`."""

    queryset = ExpSpend.objects.all()
    serializer_class = ExpSpendSerializer
    filterset_fields = ["character", "ability", "unlock", "refunded"]
    rules = RuleSet.DICE

    @command_route(GiveBackSerializer, ExpSpendSerializer)
    def refund(self, command: Command, reason: str) -> ExpSpend:
        """Return the price that was paid, and take back what it bought. For GMs."""
        return refund_spend(command=command, spend=self.get_object(), reason=reason)
