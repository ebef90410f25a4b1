"""A character's life in the API."""
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, ReasonField, Visible
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.models.members import Member
from characters.api.characters import CharacterSerializer, HeldPerkSerializer
from characters.models.characters import Character
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services import approval, handover, retirement
from characters.services.creation import (
    MOST_FLAWS,
    SAVING_CHOICES,
    create_character,
    edit_character,
)

PRIVATE_FILTERS = {"player", "status", "advancement", "advancement__lt"}


def _long_text() -> serializers.CharField:
    return serializers.CharField(max_length=limits.TEXT, required=False, allow_blank=True)


class SheetInput(Input):
    name = serializers.CharField(max_length=limits.NAME)
    description = _long_text()
    notes = _long_text()
    core_focus = Visible(queryset=CoreFocus.objects.all(), required=False, allow_null=True)
    attribute_focuses = serializers.ListField(
        child=Visible(queryset=Attribute.objects.all()),
        required=False,
        max_length=limits.SMALL_NUMBER,
    )
    perks = serializers.ListField(
        child=HeldPerkSerializer(), required=False, max_length=limits.SMALL_NUMBER
    )

    def validate_perks(self, perks: list[dict[str, Any]]) -> dict[Perk, int]:
        # In a PATCH, nested fields count as optional too.
        if any(held.keys() != {"perk", "level"} for held in perks):
            raise serializers.ValidationError("Give each one a perk and a level.")
        if len({held["perk"] for held in perks}) < len(perks):
            raise serializers.ValidationError("List each Perk once.")
        return {held["perk"]: held["level"] for held in perks if held["level"]}


class FirstFlawSerializer(Input):
    name = serializers.CharField(max_length=limits.NAME)
    amount = serializers.IntegerField(min_value=1, max_value=limits.SMALL_NUMBER)
    trade_off = serializers.CharField(max_length=limits.TEXT)


class NewCharacterSerializer(SheetInput):
    player = Visible(
        queryset=Member.objects.all(),
        required=False,
        allow_null=True,
        help_text="Without one, a player's character is their own and a GM's has no player.",
    )
    flaws = serializers.ListField(
        child=FirstFlawSerializer(), required=False, max_length=MOST_FLAWS
    )
    saving = serializers.ChoiceField(SAVING_CHOICES, required=False)


class CharacterEditSerializer(SheetInput):
    revision = serializers.IntegerField(
        required=False, help_text="The one that you read, to be refused if it was edited since."
    )
    reason = ReasonField(required=False, allow_blank=True)


class SendBackSerializer(Input):
    note = ReasonField()


class RetirementSerializer(Input):
    reason = ReasonField(required=False, allow_blank=True)


class HandoverSerializer(RetirementSerializer):
    player = Visible(queryset=Member.objects.all(), allow_null=True)


class CharacterViewSet(RecordViewSet):
    """Every character. A filter on a private field finds only those whose sheets you may read."""

    queryset = Character.objects.all()
    serializer_class = CharacterSerializer
    filterset_fields = {
        "name": ["exact", "icontains"],
        "parties": ["exact"],
        "player": ["exact"],
        "status": ["exact"],
        "advancement": ["exact", "lt"],
    }

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.viewer.is_gm and PRIVATE_FILTERS & self.request.query_params.keys():
            queryset = queryset.filter(player=self.viewer.seat)
        return super().filter_queryset(queryset)

    @writes(NewCharacterSerializer, CharacterSerializer, status=201)
    def create(self, command: Command, **choices: Any) -> Character:
        """Make a character. A player's waits for approval, and a GM's needs none."""
        return create_character(command=command, **choices)

    @writes(CharacterEditSerializer, CharacterSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Character:
        """Edit a character. After approval, only a GM changes its Focuses and Perks."""
        return edit_character(command=command, character=self.get_object(), **edits)

    @command_route(None, CharacterSerializer)
    def approve(self, command: Command) -> Character:
        """Let a new character into play, with its first EXP, income and token. For GMs."""
        return approval.approve_character(command=command, character=self.get_object())

    @command_route(SendBackSerializer, CharacterSerializer)
    def send_back(self, command: Command, note: str) -> Character:
        """Ask a new character's player for changes. For GMs."""
        return approval.send_back(command=command, character=self.get_object(), note=note)

    @command_route(None, CharacterSerializer)
    def discard(self, command: Command) -> Character:
        """Shelve a character that was never approved."""
        return approval.discard_character(command=command, character=self.get_object())

    @command_route(None, CharacterSerializer)
    def resubmit(self, command: Command) -> Character:
        """Put a character that was sent back or discarded into the approval queue again."""
        return approval.resubmit(command=command, character=self.get_object())

    @command_route(RetirementSerializer, CharacterSerializer)
    def retire(self, command: Command, **why: str) -> Character:
        """Take a character out of play, cancelling its open order, rolls and requests. For GMs."""
        return retirement.retire_character(command=command, character=self.get_object(), **why)

    @command_route(RetirementSerializer, CharacterSerializer)
    def bring_back(self, command: Command, **why: str) -> Character:
        """Return a retired character to play. Its income starts with the next day. For GMs."""
        return retirement.return_character(command=command, character=self.get_object(), **why)

    # Python has a claim on the word.
    bring_back.url_path = "return"  # type: ignore[attr-defined]

    @command_route(HandoverSerializer, CharacterSerializer)
    def hand_over(self, command: Command, **terms: Any) -> Character:
        """Give a character to another member, or with null to nobody. For GMs."""
        return handover.hand_over(command=command, character=self.get_object(), **terms)
