from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, ReasonField, Visible
from campaign.api.views import CampaignViewSet, command_route, writes
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character
from characters.models.parties import Party
from characters.services.advancement import advance_character, advance_characters


class AdvanceSerializer(Input):
    reason = ReasonField()


class AdvanceManySerializer(AdvanceSerializer):
    characters = Visible(queryset=Character.objects.all(), many=True, required=False)
    party = Visible(queryset=Party.objects.all(), required=False, allow_null=True)
    cap = serializers.IntegerField(min_value=1, max_value=limits.SMALL_NUMBER, required=False)


class AdvancedSerializer(Input):
    cap = serializers.IntegerField()
    characters = serializers.ListField(child=serializers.IntegerField())


class CharacterAdvanceViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    serializer_class = CharacterSerializer
    rules = RuleSet.DICE

    @command_route(AdvanceSerializer, CharacterSerializer)
    def advance(self, command: Command, reason: str) -> Character:
        """Raise the character to the Advancement cap, unasked. For GMs."""
        return advance_character(command=command, character=self.get_object(), reason=reason)


class AdvancementViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    rules = RuleSet.DICE

    @writes(AdvanceManySerializer, AdvancedSerializer)
    def create(self, command: Command, **choice: Any) -> dict[str, Any]:
        """Advance `characters`, a `party`, or with neither everybody. For GMs.

        A `cap` is set first. The answer lists those who advanced.
        """
        advanced = [character.id for character in advance_characters(command=command, **choice)]
        return {"cap": command.campaign.advancement_cap, "characters": advanced}
