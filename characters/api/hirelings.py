from typing import Any

from rest_framework import serializers

from campaign.api.serializers import DEFINITION_FIELDS, DefinitionSerializer, Input
from campaign.api.views import DefinitionViewSet
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.models.hirelings import Hireling
from characters.rules.scores import HIGHEST_SCORE, LOWEST_SCORE
from characters.services.hirelings import save_hireling


class HirelingScoresSerializer(Input):
    strength, dexterity, willpower = (
        serializers.IntegerField(min_value=LOWEST_SCORE, max_value=HIGHEST_SCORE, required=False)
        for _ in range(3)
    )


class HirelingSerializer(DefinitionSerializer):
    ability_scores = HirelingScoresSerializer(source="*", required=False)

    class Meta:
        model = Hireling
        fields = [*DEFINITION_FIELDS, "character", "ability_scores", "skills"]


class HirelingViewSet(DefinitionViewSet):
    """Companions who can help with their character's rolls. A player sees their own."""

    queryset = Hireling.objects.prefetch_related("skills")
    serializer_class = HirelingSerializer
    filterset_fields = ["character", "archived"]
    rules = RuleSet.DICE

    def save(self, command: Command, entry: Hireling, edits: dict[str, Any]) -> Hireling:
        return save_hireling(command=command, entry=entry, edits=edits)
