from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers

from campaign.api.serializers import Input, Visible
from campaign.api.views import CampaignViewSet
from characters.api.checks import check_in_path
from characters.models.characters import Character, Status
from characters.models.checks import Check
from characters.models.traits import Attribute, Perk
from characters.services.standings import contenders, with_scores


class CheckScoreSerializer(Input):
    id = serializers.IntegerField(help_text="The character's.")
    name = serializers.CharField()
    score = serializers.IntegerField(help_text="The Focus Score, or the Perk's level.")


class CheckScoreViewSet(mixins.ListModelMixin, CampaignViewSet):
    """Whom a check is open to, with their scores. A player sees their own characters."""

    queryset = Character.objects.all()
    serializer_class = CheckScoreSerializer

    def visible_rows(self) -> QuerySet[Character]:
        characters = contenders(check_in_path(self))
        return characters if self.viewer.is_gm else characters.filter(player=self.viewer.seat)


class TestedSerializer(Input):
    attribute = Visible(queryset=Attribute.objects.all(), required=False)
    perk = Visible(queryset=Perk.objects.all(), required=False)

    def validate(self, tested: dict[str, Any]) -> dict[str, Any]:
        if len(tested) != 1:
            raise serializers.ValidationError("Name either an attribute or a perk.")
        return tested


@extend_schema(parameters=[TestedSerializer])
class DraftScoreViewSet(mixins.ListModelMixin, CampaignViewSet):
    """The active characters' scores, for a check that isn't called yet. For GMs."""

    queryset = Character.objects.filter(status=Status.ACTIVE)
    serializer_class = CheckScoreSerializer
    filterset_fields = ["parties"]

    def visible_rows(self) -> QuerySet[Any]:
        self.viewer.require_gm()
        return with_scores(super().visible_rows(), Check(**self.read(TestedSerializer)))
