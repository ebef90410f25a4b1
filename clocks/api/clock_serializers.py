from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import (
    DefinitionSerializer,
    Input,
    ReasonField,
    RowSerializer,
    Visible,
)
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.parties import Party
from characters.rules.scores import SKILL_SCORE_CHOICES
from clocks.models.clocks import Clock, HelpOffer


def skill_scores_field() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.ChoiceField(SKILL_SCORE_CHOICES),
        max_length=len(SKILL_SCORE_CHOICES),
        required=False,
        help_text="Empty allows any.",
    )


class ClockSettingsSerializer(DefinitionSerializer):
    skill_scores = skill_scores_field()
    party = Visible(queryset=Party.objects.all(), required=False, allow_null=True)
    characters = Visible(queryset=Character.objects.all(), many=True, required=False)
    hidden = serializers.BooleanField(required=False)

    class Meta:
        model = Clock
        fields = [
            *("title", "segments", "dc", "skill_scores", "skills", "party", "characters"),
            *("hidden", "dc_hidden", "progress_hidden", "self_serve", "rolls_per_day"),
            *("notes", "revision"),
        ]


class ClockSerializer(ClockSettingsSerializer):
    party = Visible(source="audience.party", read_only=True, allow_null=True)
    characters = Visible(source="audience.characters", many=True, read_only=True)
    hidden = serializers.BooleanField(source="audience.hidden")
    dc = serializers.SerializerMethodField()
    filled = serializers.SerializerMethodField()
    notes = serializers.SerializerMethodField()

    class Meta:
        model = Clock
        fields = ["id", *ClockSettingsSerializer.Meta.fields, "filled", "status", "position"]

    def get_dc(self, clock: Clock) -> int | None:
        return clock.dc_for(self.viewer)

    def get_filled(self, clock: Clock) -> int | None:
        return clock.filled_for(self.viewer)

    def get_notes(self, clock: Clock) -> str | None:
        return clock.notes if self.viewer.is_gm else None


class TickSerializer(Input):
    amount = serializers.IntegerField(
        min_value=-limits.SEGMENTS, max_value=limits.SEGMENTS, default=1
    )
    reason = ReasonField(required=False, allow_blank=True)


class ReorderSerializer(Input):
    direction = serializers.ChoiceField(["up", "down"])


class HelpOfferSerializer(RowSerializer):
    class Meta:
        model = HelpOffer
        read_only_fields = ["id", "clock"]
        fields = [*read_only_fields, "helper", "character"]


class OddsQuerySerializer(Input):
    characters = serializers.ListField(
        child=Visible(queryset=Character.objects.all()), max_length=limits.ROLLERS, default=list
    )


class DraftOddsQuerySerializer(OddsQuerySerializer):
    dc = serializers.IntegerField(min_value=1, max_value=limits.DC)
    segments = serializers.IntegerField(min_value=1, max_value=limits.SEGMENTS)
    skill_scores = skill_scores_field()
    skills = serializers.ListField(
        child=Visible(queryset=Unlock.objects.all()), max_length=limits.SMALL_NUMBER, default=list
    )


class OddsSerializer(Input):
    character = serializers.IntegerField(
        source="character.id", allow_null=True, help_text="Null for the group."
    )
    skill_score = serializers.CharField()
    modifiers = serializers.ListField(child=serializers.IntegerField())
    chance = serializers.DictField(source="odds.chance", child=serializers.FloatField())
    expected_rolls = serializers.FloatField(source="odds.expected_rolls", allow_null=True)
    expected_fatigue = serializers.FloatField(source="odds.expected_fatigue", allow_null=True)
