from typing import Any

from rest_framework import serializers

from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.links import absolute_url
from campaign.models.displays import Display
from campaign.services.displays import create_display, revoke_display
from campaign.viewer import path_to


class DisplaySerializer(RowSerializer):
    url = serializers.SerializerMethodField()

    class Meta:
        model = Display
        read_only_fields = ["id", "revoked", "url"]
        fields = [*read_only_fields, "name", "party"]

    def get_url(self, display: Display) -> str:
        return absolute_url(self.context["request"], path_to("display", display.key))


class DisplayViewSet(RecordViewSet):
    """Links to the table display. For GMs."""

    queryset = Display.objects.all()
    serializer_class = DisplaySerializer
    filterset_fields = ["revoked"]

    @writes(DisplaySerializer, DisplaySerializer, status=201)
    def create(self, command: Command, **display: Any) -> Display:
        """Make a link that shows what every player, or one party, may see."""
        return create_display(command=command, **display)

    @command_route(None, DisplaySerializer)
    def revoke(self, command: Command) -> Display:
        """Stop the link from working."""
        return revoke_display(command=command, display=self.get_object())
