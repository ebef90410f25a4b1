from django.db.models import Prefetch

from campaign.api.serializers import DEFINITION_FIELDS, DefinitionSerializer
from campaign.api.views import DefinitionViewSet
from characters.models.characters import Character
from characters.models.parties import Party


class PartySerializer(DefinitionSerializer):
    class Meta:
        model = Party
        fields = [*DEFINITION_FIELDS, "characters"]


class PartyViewSet(DefinitionViewSet):
    """Named sets of characters, to give clocks and checks to."""

    queryset = Party.objects.prefetch_related(
        Prefetch("characters", Character.objects.only("id").order_by("id"))
    )
    serializer_class = PartySerializer
    filterset_fields = ["name", "archived", "characters"]
