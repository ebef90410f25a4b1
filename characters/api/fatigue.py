from rest_framework import serializers

from campaign.api.serializers import Input, RowSerializer
from campaign.api.views import CampaignViewSet, RecordViewSet, command_route
from campaign.command import Command
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character
from characters.models.fatigue import FatigueGain
from characters.services.fatigue import answer_fatigue


class FatigueGainSerializer(RowSerializer):
    class Meta:
        model = FatigueGain
        fields = read_only_fields = ["id", "character", "amount", "fate"]


class FatigueGainViewSet(RecordViewSet):
    """Fatigue that came characters' way. Filter by `fate=asked` for what awaits an answer."""

    queryset = FatigueGain.objects.all()
    serializer_class = FatigueGainSerializer
    filterset_fields = ["character", "fate"]


class FatigueAnswerSerializer(Input):
    avoid = serializers.BooleanField(help_text="True spends 1 Inspiration.")


class FatigueAnswerViewSet(CampaignViewSet):
    queryset = Character.objects.all()

    @command_route(FatigueAnswerSerializer, CharacterSerializer)
    def answer_fatigue(self, command: Command, avoid: bool) -> Character:
        """Avoid or take the Fatigue that the character was asked about."""
        character: Character = self.get_object()
        answer_fatigue(command=command, character=character, avoid=avoid)
        return character
