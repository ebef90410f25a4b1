from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.schedule import PresentDaySerializer
from campaign.api.serializers import Input, RowSerializer, Visible
from campaign.api.views import CampaignViewSet, RecordViewSet, writes
from campaign.command import Command
from campaign.models.days import Day
from characters.models.characters import Character
from shop.services.forecasts import end_day_with_savers, possible_savers, preview_day_end


class DaySerializer(RowSerializer):
    report = serializers.DictField(child=serializers.IntegerField(), help_text="Totals by name.")

    class Meta:
        model = Day
        fields = ["id", "number", "ended_at", "report"]


class DayViewSet(RecordViewSet):
    """The days that have ended, each with its report. For GMs."""

    queryset = Day.objects.all()
    serializer_class = DaySerializer
    filterset_fields = ["number"]


class EndDaySerializer(Input):
    day = serializers.IntegerField(
        min_value=0, max_value=limits.AMOUNT, help_text="The day meant, so a repeat ends nothing."
    )
    savers = Visible(
        queryset=Character.objects.all(),
        many=True,
        required=False,
        help_text="Characters who save tonight, besides those who chose to.",
    )


class NewDaySerializer(PresentDaySerializer):
    ended = DaySerializer()


class PossibleSaverSerializer(Input):
    character = serializers.IntegerField(source="character_id")
    name = serializers.CharField()
    saveable = serializers.IntegerField(help_text="What a token would save.")
    saved = serializers.IntegerField(help_text="What the present choice will save.")


class DayPreviewSerializer(Input):
    day = serializers.IntegerField()
    report = serializers.DictField(child=serializers.IntegerField())
    savers = PossibleSaverSerializer(many=True, help_text="Everybody who could save tonight.")


class EndDayViewSet(CampaignViewSet):
    queryset = Day.objects.all()

    @extend_schema(responses=DayPreviewSerializer)
    def preview(self, request: Request, **ids: Any) -> Response:
        """The report that ending the day now would give. It changes nothing. For GMs."""
        day = preview_day_end(self.viewer)
        savers = possible_savers(self.viewer.campaign)
        preview = {"day": day.number, "report": day.report, "savers": savers}
        return Response(self.present(preview, DayPreviewSerializer))

    @writes(EndDaySerializer, NewDaySerializer)
    def end(self, command: Command, **choices: Any) -> dict[str, Any]:
        """End the day now, and answer with the new one. It can't be undone. For GMs."""
        ended = end_day_with_savers(command=command, **choices)
        return {**vars(command.campaign), "ended": ended}
