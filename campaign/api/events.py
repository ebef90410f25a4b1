"""An event as the feed and webhooks send it."""
from typing import Any

from rest_framework import serializers

from campaign.api.serializers import RowSerializer
from campaign.models.events import Event


class EventSerializer(RowSerializer):
    actor_name = serializers.CharField(source="actor.name", allow_null=True)
    agent_name = serializers.CharField(source="agent.name", allow_null=True)
    text = serializers.SerializerMethodField()
    undone = serializers.SerializerMethodField()

    class Meta:
        model = Event
        fields = [
            *["id", "number", "type", "day", "at", "text", "character", "undone"],
            *["actor", "actor_name", "agent", "agent_name"],
        ]
        read_only_fields = fields

    def get_fields(self) -> dict[str, Any]:
        # Added here, since serializers have a `data` of their own.
        return {**super().get_fields(), "data": serializers.SerializerMethodField()}

    def get_text(self, event: Event) -> str:
        return event.text_for(self.viewer)

    def get_data(self, event: Event) -> dict[str, Any]:
        return event.data_for(self.viewer)

    def get_undone(self, event: Event) -> bool:
        return hasattr(event, "undone_by")
