from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from campaign.api.serializers import Input, RowSerializer, Visible
from campaign.api.views import CampaignViewSet, RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from characters.models.characters import Character
from characters.models.checks import CHECK_PARTS, TERMS, Attempt, Check
from characters.models.parties import Party
from characters.services.attempts import attempt_check, lift_lockout, reopen_for
from characters.services.checks import call_check, close_check, edit_check, reopen_check


class CheckInputSerializer(RowSerializer):
    party = Visible(queryset=Party.objects.all(), required=False, allow_null=True)
    characters = Visible(queryset=Character.objects.all(), many=True, required=False)

    class Meta:
        model = Check
        fields = ["kind", *TERMS, "party", "characters"]


class CheckEditSerializer(CheckInputSerializer):
    class Meta:
        model = Check
        fields = [*CheckInputSerializer.Meta.fields, "revision"]


class CheckSerializer(RowSerializer):
    difficulty = serializers.SerializerMethodField(help_text="Null for players, until announced.")
    party = serializers.IntegerField(source="audience.party_id", allow_null=True, read_only=True)
    characters = Visible(source="audience.characters", many=True, read_only=True)

    class Meta:
        model = Check
        fields = ["id", *CheckEditSerializer.Meta.fields, "day", "closed"]

    def get_difficulty(self, check: Check) -> int | None:
        return check.difficulty_for(self.viewer)


class AttemptSerializer(RowSerializer):
    check = serializers.IntegerField(source="called_id", read_only=True)
    total = serializers.IntegerField(read_only=True)
    reopened = serializers.SerializerMethodField(help_text="A GM let the character start afresh.")

    class Meta:
        model = Attempt
        read_only_fields = ["id", "day", "at", "score", "success", "locked_until", "undone"]
        fields = [*read_only_fields, "check", "character", "tokens", "total", "reopened"]

    def get_reopened(self, attempt: Attempt) -> bool:
        return attempt.reopening_id is not None


class ContenderSerializer(Input):
    character = Visible(queryset=Character.objects.all())


class CheckViewSet(RecordViewSet):
    """Actions and Perk Checks. A player sees those that are open to their characters."""

    queryset = Check.objects.select_related("audience").prefetch_related("audience__characters")
    serializer_class = CheckSerializer
    filterset_fields = ["kind", "closed", "scenery", "attribute", "perk", "day"]
    rules = RuleSet.TOKEN

    @writes(CheckInputSerializer, CheckSerializer, status=201)
    def create(self, command: Command, **terms: Any) -> Check:
        """Call a check on `characters`, a `party`, or with neither, everybody. For GMs."""
        return call_check(command=command, **terms)

    @writes(CheckEditSerializer, CheckSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Check:
        """Change a check. Sending `party` or `characters` replaces its audience. For GMs."""
        return edit_check(command=command, check=check_in_path(self, "pk"), edits=edits)

    @command_route(None, CheckSerializer)
    def close(self, command: Command) -> Check:
        """Take no more attempts. For GMs."""
        return close_check(command=command, check=check_in_path(self, "pk"))

    @command_route(None, CheckSerializer)
    def reopen(self, command: Command) -> Check:
        """Take attempts again; earlier results stand. For GMs."""
        return reopen_check(command=command, check=check_in_path(self, "pk"))

    @command_route(ContenderSerializer, AttemptSerializer)
    def reopen_for(self, command: Command, character: Character) -> Attempt:
        """Let one character start afresh. For GMs."""
        return reopen_for(command=command, check=check_in_path(self, "pk"), character=character)

    @command_route(ContenderSerializer, AttemptSerializer)
    def lift_lockout(self, command: Command, character: Character) -> Attempt:
        """End a character's lockout early. For GMs."""
        return lift_lockout(command=command, check=check_in_path(self, "pk"), character=character)


class AttemptViewSet(RecordViewSet):
    """The attempts at one check. A player sees those of their own characters."""

    queryset = Attempt.objects.all()
    serializer_class = AttemptSerializer
    filterset_fields = ["character", "success", "undone"]
    rules = RuleSet.TOKEN

    def visible_rows(self) -> QuerySet[Attempt]:
        return super().visible_rows().filter(called=check_in_path(self))

    @writes(AttemptSerializer, AttemptSerializer, status=201)
    def create(self, command: Command, **attempt: Any) -> Attempt:
        """Commit tokens, which are spent win or lose. A GM may answer for any character."""
        return attempt_check(command=command, check=check_in_path(self), **attempt)


def check_in_path(view: CampaignViewSet, key: str = "check_id") -> Check:
    return Check.fetch(view.viewer, int(view.kwargs[key]), *CHECK_PARTS)
