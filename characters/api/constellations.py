from typing import Any

from rest_framework import serializers

from campaign.api.serializers import DEFINITION_FIELDS, DefinitionSerializer
from campaign.api.views import DefinitionViewSet
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.models.constellations import Constellation, Kind, Unlock
from characters.services.constellations import save_unlock


class ConstellationSerializer(DefinitionSerializer):
    class Meta:
        model = Constellation
        fields = [*DEFINITION_FIELDS, "kind"]


class UnlockSerializer(DefinitionSerializer):
    kind = serializers.ChoiceField(Kind.choices, source="constellation.kind", read_only=True)

    class Meta:
        model = Unlock
        fields = [
            *DEFINITION_FIELDS,
            *("constellation", "kind", "cost", "requires"),
            *("bonus", "skill_score", "speed_change", "max_ap_change"),
        ]

    def validate_skill_score(self, name: str | None) -> str | None:
        return name or None


class ConstellationViewSet(DefinitionViewSet):
    """The constellations, each of Abilities or of Skills."""

    queryset = Constellation.objects.all()
    serializer_class = ConstellationSerializer
    filterset_fields = ["kind", "archived"]
    rules = RuleSet.DICE


class UnlockViewSet(DefinitionViewSet):
    """The Abilities and Skills. Each `requires` at most one other, in its own constellation."""

    queryset = Unlock.objects.select_related("constellation")
    serializer_class = UnlockSerializer
    filterset_fields = ["constellation", "requires", "skill_score", "archived"]
    rules = RuleSet.DICE

    def save(self, command: Command, entry: Any, edits: dict[str, Any]) -> Unlock:
        return save_unlock(command=command, entry=entry, edits=edits)
