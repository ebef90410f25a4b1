from typing import Any

from django.db.models import Q, QuerySet
from django_filters import rest_framework as filters
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.filters import FilterSet, WholeNumberFilter
from campaign.api.views import RecordViewSet, SerializerClass, command_route, writes
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.viewer import Viewer
from characters.models.characters import Character
from clocks.api import roll_serializers as bodies
from clocks.api.roll_serializers import RollSerializer
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll, RollStatus
from clocks.services import amending, rerolls
from clocks.services.casting import Entry, cast_die
from clocks.services.criticals import inspire_witnesses
from clocks.services.resolving import resolve_roll
from clocks.services.seen_rolls import seen_roll, seen_rolls
from clocks.services.starting import start_roll
from clocks.services.undoing import void_roll


class RollFilters(FilterSet):
    """They match only what the caller may see, or they would tell of hidden clocks."""

    clock = WholeNumberFilter(method="on_clock")
    character = WholeNumberFilter(method="by_character")
    day = WholeNumberFilter()
    status = filters.ChoiceFilter(choices=RollStatus.choices)

    class Meta:
        model = Roll
        fields: list[str] = []

    @property
    def viewer(self) -> Viewer:
        viewer: Viewer = self.request.parser_context["view"].viewer
        return viewer

    def on_clock(self, rolls: QuerySet[Roll], name: str, clock_id: int) -> QuerySet[Roll]:
        return rolls.filter(clock__in=Clock.visible_to(self.viewer).filter(pk=clock_id))

    def by_character(self, rolls: QuerySet[Roll], name: str, character_id: int) -> QuerySet[Roll]:
        is_theirs = self.viewer.is_gm or character_id in self.viewer.character_ids
        seen = Q() if is_theirs else Roll.in_the_open(self.viewer)
        return rolls.filter(seen, rollers__character=character_id)


class RollViewSet(RecordViewSet):
    """Rolls on clocks, and plain ability rolls. On a hidden clock, only the caller's own part."""

    queryset = Roll.objects.select_related("clock__audience")
    serializer_class = RollSerializer
    filterset_class = RollFilters
    rules = RuleSet.DICE

    def present(self, thing: Any, serializer: SerializerClass | None = None, **options: Any) -> Any:
        return super().present(seen_roll(self.viewer, thing), serializer, **options)

    def list(self, request: Request, *args: Any, **ids: Any) -> Response:
        """Rolls, oldest first."""
        rolls = self.filter_queryset(self.get_queryset()).select_related(None).only("id")
        page = [roll.id for roll in self.paginate_queryset(rolls) or []]
        seen = seen_rolls(self.viewer, page)[::-1]
        return self.get_paginated_response(self.get_serializer(seen, many=True).data)

    def retrieve(self, request: Request, *args: Any, **ids: Any) -> Response:
        """One roll, with every die."""
        return Response(self.present(self.get_object()))

    @writes(bodies.NewRollSerializer, RollSerializer, status=201)
    def create(self, command: Command, rollers: Any, **roll: Any) -> Roll:
        """Roll on a clock, or a plain `ability`.

        It casts for the caller's own characters, those with no player and those with an entered
        die, and waits for the rest.
        """
        return start_roll(command=command, entries=[Entry(**each) for each in rollers], **roll)

    @command_route(bodies.RollEntrySerializer, RollSerializer)
    def cast(self, command: Command, **entry: Any) -> Roll:
        """Roll for a character whom the roll is waiting for."""
        return cast_die(command=command, roll=self.get_object(), entry=Entry(**entry))

    @command_route(bodies.AskRerollSerializer, RollSerializer)
    def ask_reroll(self, command: Command, **request: Any) -> Roll:
        """Agree to one reroll of a character's die with somebody else's Inspiration."""
        return rerolls.ask_reroll(command=command, roll=self.get_object(), **request)

    @command_route(bodies.RerollSerializer, RollSerializer)
    def reroll(self, command: Command, **reroll: Any) -> Roll:
        """Spend 1 Inspiration of `paid_by`, by default the roller. The new die stands."""
        return rerolls.reroll_die(command=command, roll=self.get_object(), **reroll)

    @command_route(None, RollSerializer)
    def resolve(self, command: Command) -> Roll:
        """Apply an open roll. For GMs, and for its rollers if it is plain or self-serve."""
        return resolve_roll(command=command, roll=self.get_object())

    @command_route(bodies.RollHelpSerializer, RollSerializer)
    def set_helper(self, command: Command, **help_: Any) -> Roll:
        """Assign a roller's helper, or strike the help by naming nobody. For GMs."""
        return amending.set_helper(command=command, roll=self.get_object(), **help_)

    @command_route(bodies.AllowSkillSerializer, RollSerializer)
    def allow_skill(self, command: Command, **skill: Any) -> Roll:
        """Count a Skill of the roller or their helper on this roll. For GMs."""
        return amending.allow_skill(command=command, roll=self.get_object(), **skill)

    @command_route(bodies.StrikeSkillSerializer, RollSerializer)
    def strike_skill(self, command: Command, **skill: Any) -> Roll:
        """Take a Skill off this roll, by the name that the roll shows. For GMs."""
        return amending.strike_skill(command=command, roll=self.get_object(), **skill)

    @command_route(bodies.WhoseDieSerializer, RollSerializer)
    def drop(self, command: Command, character: Character) -> Roll:
        """Go on without a member of the group. For GMs."""
        return amending.drop_roller(command=command, roll=self.get_object(), character=character)

    @command_route(bodies.VoidRollSerializer, RollSerializer)
    def void(self, command: Command, reason: str = "") -> Roll:
        """Cancel a roll. A resolved one must be its clock's latest change. For GMs."""
        return void_roll(command=command, roll=self.get_object(), reason=reason)

    @command_route(bodies.WitnessesSerializer, RollSerializer)
    def inspire(self, command: Command, **witnesses: Any) -> Roll:
        """Give a Critical's witnesses 1 Inspiration each; an empty list dismisses it. For GMs."""
        roll: Roll = self.get_object()
        inspire_witnesses(command=command, roll=roll, **witnesses)
        return roll
