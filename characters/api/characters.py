"""A character, as every route answers with it."""
from collections.abc import Sequence
from typing import Any, TypedDict

from django.db.models import Manager
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, RowSerializer, Visible
from campaign.viewer import path_to
from characters.models.characters import Character, Status
from characters.models.traits import Perk
from characters.rules.scores import SKILL_SCORES, skill_score
from characters.services.stats import stats_of
from characters.services.traits import traits_of

PUBLIC_FIELDS = ("id", "name", "description", "portrait")


class Exp(TypedDict):
    total: int
    spent: int
    unspent: int
    bonus: int


class Tokens(TypedDict):
    daily: int
    earned: int


class HeldPerkSerializer(Input):
    perk = Visible(queryset=Perk.objects.all())
    level = serializers.IntegerField(min_value=0, max_value=limits.SMALL_NUMBER)


class CharacterListSerializer(serializers.ListSerializer):  # type: ignore[type-arg]
    def to_representation(self, data: Any) -> list[Any]:
        characters = list(data.all() if isinstance(data, Manager) else data)
        assert isinstance(self.child, CharacterSerializer)
        return self.child.represent(characters)


def _private_number() -> serializers.IntegerField:
    return serializers.IntegerField(read_only=True, allow_null=True)


class CharacterSerializer(RowSerializer):
    """Only a GM and the character's player see more than its name, description and portrait."""

    portrait = serializers.SerializerMethodField(help_text="The path of its picture in this API.")
    status = serializers.ChoiceField(Status.choices, read_only=True, allow_null=True)
    gm_reply = serializers.CharField(read_only=True, allow_null=True)
    notes = serializers.CharField(read_only=True, allow_null=True)
    submitted_at = serializers.DateTimeField(read_only=True, allow_null=True)
    revision = _private_number()
    advancement = _private_number()
    inspiration = _private_number()
    fatigue = _private_number()
    attribute_focuses = serializers.SerializerMethodField()
    perks = serializers.SerializerMethodField()
    ability_scores = serializers.SerializerMethodField()
    skill_scores = serializers.SerializerMethodField()
    exp = serializers.SerializerMethodField()
    tokens = serializers.SerializerMethodField()
    speed = serializers.SerializerMethodField()
    max_ap = serializers.SerializerMethodField()

    class Meta:
        model = Character
        list_serializer_class = CharacterListSerializer
        fields = [
            *PUBLIC_FIELDS,
            *("player", "status", "gm_reply", "submitted_at", "notes", "revision"),
            *("core_focus", "attribute_focuses", "perks", "tokens"),
            *("ability_scores", "skill_scores", "advancement", "exp"),
            *("inspiration", "fatigue", "speed", "max_ap"),
        ]
        read_only_fields = ["name", "description", "player", "core_focus"]

    def to_representation(self, instance: Character) -> Any:
        return self.represent([instance])[0]

    def represent(self, characters: Sequence[Character]) -> list[Any]:
        """Any number of characters, in a fixed number of queries."""
        campaign = self.viewer.campaign
        sheets = [each for each in characters if each.is_open_to(self.viewer)]
        self._traits, self._stats = traits_of(campaign, sheets), stats_of(campaign, sheets)
        in_full = super().to_representation
        return [in_full(c) if c.id in self._traits else self._public_side(c) for c in characters]

    def _public_side(self, character: Character) -> dict[str, Any]:
        return dict.fromkeys(self.Meta.fields) | {
            "id": character.id,
            "name": character.name,
            "description": character.description,
            "portrait": self.get_portrait(character),
        }

    def get_portrait(self, character: Character) -> str | None:
        if not character.portrait_stamp:
            return None
        path = path_to("api-characters-portrait", character.campaign_id, character.id)
        return f"{path}?stamp={character.portrait_stamp}"

    def get_attribute_focuses(self, character: Character) -> list[int] | None:
        return sorted(attribute.id for attribute in self._traits[character.id].attribute_focuses)

    @extend_schema_field(HeldPerkSerializer(many=True, allow_null=True))
    def get_perks(self, character: Character) -> list[dict[str, int]]:
        perks = self._traits[character.id].perks
        return [{"perk": perk.id, "level": level} for perk, level in perks.items()]

    def get_ability_scores(self, character: Character) -> dict[str, int] | None:
        return character.ability_scores

    def get_skill_scores(self, character: Character) -> dict[str, int] | None:
        return {name: skill_score(name, character.ability_scores) for name in SKILL_SCORES}

    def get_exp(self, character: Character) -> Exp | None:
        return Exp(
            total=character.earned_exp + character.bonus_exp,
            spent=character.spent_exp,
            unspent=character.unspent_exp,
            bonus=character.bonus_exp,
        )

    def get_tokens(self, character: Character) -> Tokens | None:
        return Tokens(daily=character.daily_tokens, earned=character.earned_tokens)

    def get_speed(self, character: Character) -> int | None:
        return self._stats[character.id].speed

    def get_max_ap(self, character: Character) -> int | None:
        return self._stats[character.id].max_ap
