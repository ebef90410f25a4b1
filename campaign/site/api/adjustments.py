"""One route for every adjustment, although savings are the shop's and the rest the sheet's."""
from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, ReasonField
from campaign.api.views import CampaignViewSet, command_route, writes
from campaign.command import Command
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character
from characters.services.adjustments import RESOURCES, adjust_character, adjust_characters
from shop.api.inventory import RecipientsInput
from shop.services.adjustments import adjust_many_savings, adjust_savings


class AdjustmentSerializer(Input):
    resource = serializers.ChoiceField(["savings", *RESOURCES])
    amount = serializers.IntegerField(
        min_value=-limits.AMOUNT, max_value=limits.AMOUNT, help_text="Negative to take away."
    )
    reason = ReasonField()


class GroupAdjustmentSerializer(AdjustmentSerializer, RecipientsInput):
    pass


class AdjustmentViewSet(CampaignViewSet):
    queryset = Character.objects.all()

    @command_route(AdjustmentSerializer, CharacterSerializer)
    def adjust(self, command: Command, resource: str, **change: Any) -> Character:
        """Give or take. A holder of Inspiration is asked before gaining Fatigue. For GMs."""
        character: Character = self.get_object()
        if resource == "savings":
            adjust_savings(command=command, character=character, **change)
        else:
            adjust_character(command=command, character=character, resource=resource, **change)
        return character


class AdjustedSerializer(Input):
    characters = CharacterSerializer(many=True)


class GroupAdjustmentViewSet(CampaignViewSet):
    queryset = Character.objects.all()

    @writes(GroupAdjustmentSerializer, AdjustedSerializer)
    def create(self, command: Command, resource: str, **change: Any) -> dict[str, Any]:
        """Give to or take from several characters at once. For GMs.

        One who holds less than is taken loses what they have, but too little in savings refuses it.
        """
        if resource == "savings":
            adjust_many_savings(command=command, **change)
        else:
            adjust_characters(command=command, resource=resource, **change)
        return {"characters": change["characters"]}
