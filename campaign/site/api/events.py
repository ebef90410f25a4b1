from typing import Any

from django.db.models import QuerySet
from django_filters import CharFilter, ChoiceFilter
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.events import EventSerializer
from campaign.api.filters import FilterSet, WholeNumberFilter
from campaign.api.pagination import Pages
from campaign.api.serializers import Input, ReasonField
from campaign.api.views import CampaignViewSet, RecordViewSet, command_route
from campaign.command import Command
from campaign.event_kinds import KIND_CHOICES, types_of
from campaign.models.events import Event
from campaign.services.history import log_of, mark_inbox_seen, news_for
from campaign.site.services.undo import preview_undo, undo_event


class EventPages(Pages):
    ordering = "number"


class EventFilters(FilterSet):
    after = WholeNumberFilter("number", "gt", help_text="Only events with a higher number.")
    before = WholeNumberFilter("number", "lt", help_text="Only events with a lower number.")
    type = CharFilter(help_text="One type, such as `order.delivered`.")
    kind = ChoiceFilter(choices=KIND_CHOICES, method="of_kind", help_text="A family of types.")

    class Meta:
        model = Event
        fields = ["character", "day"]

    def of_kind(self, events: QuerySet[Event], name: str, kind: str) -> QuerySet[Event]:
        return events.filter(type__in=types_of([kind]))


class UndoSerializer(Input):
    reason = ReasonField(allow_blank=True, default="")
    together = serializers.BooleanField(
        default=False, help_text="Also undo the others of its type that the same command made."
    )


class UndoPreviewSerializer(Input):
    sentences = serializers.ListField(child=serializers.CharField())


class EventViewSet(RecordViewSet):
    """The log, oldest first. Follow it by passing the last `number` that you saw as `after`."""

    queryset = Event.objects.all()
    serializer_class = EventSerializer
    pagination_class = EventPages
    filterset_class = EventFilters

    def visible_rows(self) -> QuerySet[Event]:
        return log_of(self.viewer)

    @command_route(UndoSerializer, EventSerializer)
    def undo(self, command: Command, **chosen: Any) -> Event:
        """Append the reverse of an event, and answer with the first new one. For GMs."""
        return undo_event(command=command, event=self.get_object(), **chosen)[0]

    @extend_schema(responses=UndoPreviewSerializer)
    @action(["GET"], detail=True, url_path="undo-preview")
    def undo_preview(self, request: Request, **ids: Any) -> Response:
        """What undoing would bring back, or the 409 that it would meet. For GMs."""
        return Response({"sentences": preview_undo(self.viewer, self.get_object().id)})


class SeenSerializer(Input):
    number = serializers.IntegerField(min_value=0, max_value=limits.ROW_ID)


class InboxViewSet(mixins.ListModelMixin, CampaignViewSet):
    """The caller's news that they haven't yet seen, oldest first."""

    queryset = Event.objects.all()
    serializer_class = EventSerializer
    pagination_class = EventPages

    def visible_rows(self) -> QuerySet[Event]:
        return news_for(self.viewer).filter(number__gt=self.viewer.seat.inbox_seen)

    @command_route(SeenSerializer, SeenSerializer, detail=False)
    def seen(self, command: Command, number: int) -> dict[str, int]:
        """Mark the news up to that event's number as seen."""
        mark_inbox_seen(command=command, up_to=number)
        return {"number": number}
