from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from clocks.api.clock_serializers import (
    ClockSerializer,
    ClockSettingsSerializer,
    DraftOddsQuerySerializer,
    HelpOfferSerializer,
    OddsQuerySerializer,
    OddsSerializer,
    ReorderSerializer,
    TickSerializer,
)
from clocks.models.clocks import Clock, HelpOffer
from clocks.services import clocks
from clocks.services.forecasts import Task, forecast, forecast_clock
from clocks.services.helping import offer_help, withdraw_help
from clocks.services.progress import tick_clock


class ClockViewSet(RecordViewSet):
    """Challenge Clocks. A DC or a fill that is hidden from the caller is null."""

    queryset = Clock.objects.select_related("audience").prefetch_related(
        "skills", "audience__characters"
    )
    serializer_class = ClockSerializer
    filterset_fields = ["status", "self_serve"]
    rules = RuleSet.DICE

    @writes(ClockSettingsSerializer, ClockSerializer, status=201)
    def create(self, command: Command, **settings: Any) -> Clock:
        """Start a clock. With neither `party` nor `characters` it is everybody's. For GMs."""
        return clocks.start_clock(command=command, **settings)

    @writes(ClockSettingsSerializer, ClockSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Clock:
        """Edit a clock. Past results stay as they were. For GMs."""
        return clocks.edit_clock(command=command, clock=self.get_object(), edits=edits)

    @command_route(TickSerializer, ClockSerializer)
    def tick(self, command: Command, **tick: Any) -> Clock:
        """Fill segments by hand, or empty them with a negative amount. For GMs."""
        return tick_clock(command=command, clock=self.get_object(), **tick)

    @command_route(None, ClockSerializer, status=201)
    def duplicate(self, command: Command) -> Clock:
        """Start an empty clock with the same settings. For GMs."""
        return clocks.duplicate_clock(command=command, clock=self.get_object())

    @command_route(ReorderSerializer, ClockSerializer)
    def reorder(self, command: Command, direction: str) -> Clock:
        """Move a clock one place up or down the list. For GMs."""
        return clocks.reorder_clock(command=command, clock=self.get_object(), direction=direction)

    @command_route(None, ClockSerializer)
    def archive(self, command: Command) -> Clock:
        """Put a clock away. Its open rolls lapse. For GMs."""
        return clocks.archive_clock(command=command, clock=self.get_object())

    @command_route(None, ClockSerializer)
    def reopen(self, command: Command) -> Clock:
        """Bring back an archived clock, or empty a complete one's last segment. For GMs."""
        return clocks.reopen_clock(command=command, clock=self.get_object())

    @command_route(HelpOfferSerializer, HelpOfferSerializer)
    def offer_help(self, command: Command, **offer: Any) -> HelpOffer:
        """Let `character` name `helper` in rolls on this clock, until the offer is withdrawn."""
        return offer_help(command=command, clock=self.get_object(), **offer)

    @extend_schema(parameters=[OddsQuerySerializer], responses=OddsSerializer(many=True))
    @action(["GET"], detail=True, pagination_class=None, filter_backends=[])
    def odds(self, request: Request, **ids: Any) -> Response:
        """Exact odds from the present fill. A player gets their own, if the DC is visible."""
        forecasts = forecast_clock(self.viewer, self.get_object(), **self.read(OddsQuerySerializer))
        return Response(self.present(forecasts, OddsSerializer, many=True))

    @extend_schema(parameters=[DraftOddsQuerySerializer], responses=OddsSerializer(many=True))
    @action(["GET"], detail=False, url_path="draft-odds", pagination_class=None, filter_backends=[])
    def draft_odds(self, request: Request, **ids: Any) -> Response:
        """Exact odds for a clock that isn't started yet. For GMs."""
        self.viewer.require_gm()
        query = self.read(DraftOddsQuerySerializer)
        skills = [skill.id for skill in query["skills"]]
        task = Task(query["dc"], query["segments"], 0, query.get("skill_scores", []), skills)
        forecasts = forecast(self.viewer.campaign, task, query["characters"])
        return Response(self.present(forecasts, OddsSerializer, many=True))


class HelpOfferViewSet(RecordViewSet):
    """Standing offers of help on the clocks that the caller may see."""

    queryset = HelpOffer.objects.all()
    serializer_class = HelpOfferSerializer
    filterset_fields = ["clock", "helper", "character"]
    rules = RuleSet.DICE

    @command_route(None, ClockSerializer)
    def withdraw(self, command: Command) -> Clock:
        """Take an offer back, and get its clock. Dice that are already cast keep the help."""
        return withdraw_help(command=command, offer=self.get_object())
