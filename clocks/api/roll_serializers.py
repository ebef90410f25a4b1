from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.api.serializers import Input, ReasonField, Visible
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.hirelings import Hireling
from characters.rules.scores import ABILITY_CHOICES, SKILL_SCORE_CHOICES
from clocks.models.clocks import Clock
from clocks.models.rolls import Grant, RollStatus
from clocks.rules.outcomes import FACES, OUTCOME_CHOICES
from clocks.services.starting import Casting


def face_field() -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1,
        max_value=FACES,
        required=False,
        allow_null=True,
        help_text="A physical die's face. Leave it out and the server rolls.",
    )


class WhoseDieSerializer(Input):
    character = Visible(queryset=Character.objects.all())


class RollHelpSerializer(WhoseDieSerializer):
    helper = Visible(queryset=Character.objects.all(), required=False, allow_null=True)
    hireling = Visible(queryset=Hireling.objects.all(), required=False, allow_null=True)
    swap = serializers.ChoiceField(
        ABILITY_CHOICES,
        required=False,
        help_text="The Ability Score that the helper replaces; by default, the better swap.",
    )

    def validate(self, data: dict[str, Any]) -> dict[str, Any]:
        helper, hireling = data.pop("helper", None), data.pop("hireling", None)
        if helper and hireling:
            raise serializers.ValidationError("Name a helper or a Hireling, not both.")
        return data | {"helper": helper or hireling}


class RollEntrySerializer(RollHelpSerializer):
    die = face_field()


class NewRollSerializer(Input):
    clock = Visible(queryset=Clock.objects.all(), required=False, allow_null=True)
    skill_score = serializers.ChoiceField(
        SKILL_SCORE_CHOICES, required=False, help_text="By default, the best that is allowed."
    )
    ability = serializers.ChoiceField(ABILITY_CHOICES, required=False)
    rollers = serializers.ListField(child=RollEntrySerializer(), max_length=limits.ROLLERS)
    cast = serializers.ChoiceField(
        Casting.choices, required=False, help_text="Whose dice to cast now; by default, `own`."
    )


class AskRerollSerializer(WhoseDieSerializer):
    agree = serializers.BooleanField(default=True, help_text="False takes the request back.")


class RerollSerializer(WhoseDieSerializer):
    paid_by = Visible(queryset=Character.objects.all(), required=False, allow_null=True)
    die = face_field()


class AllowSkillSerializer(WhoseDieSerializer):
    skill = Visible(queryset=Unlock.objects.all())


class StrikeSkillSerializer(WhoseDieSerializer):
    name = serializers.CharField(max_length=limits.NAME)


class VoidRollSerializer(Input):
    reason = ReasonField(required=False, allow_blank=True)


class WitnessesSerializer(Input):
    characters = serializers.ListField(
        child=Visible(queryset=Character.objects.all()), max_length=limits.ROLLERS, required=False
    )


class DieSerializer(Input):
    face = serializers.IntegerField()
    entered = serializers.BooleanField()
    paid_by = serializers.CharField(allow_null=True, help_text="Who spent Inspiration on it.")
    undone = serializers.BooleanField()


class RollBonusSerializer(Input):
    name = serializers.CharField()
    bonus = serializers.IntegerField()
    from_helper = serializers.BooleanField()


class RollerSerializer(Input):
    character = serializers.IntegerField()
    name = serializers.CharField()
    die = serializers.IntegerField(allow_null=True, help_text="The face that stands.")
    dice = DieSerializer(many=True)
    entered = serializers.BooleanField()
    critical = serializers.BooleanField()
    score = serializers.IntegerField(allow_null=True, help_text="After any helper's swap.")
    skills = RollBonusSerializer(many=True, allow_null=True)
    modifier = serializers.IntegerField(allow_null=True)
    total = serializers.IntegerField(allow_null=True)
    helper = serializers.IntegerField(allow_null=True)
    hireling = serializers.IntegerField(allow_null=True)
    helper_name = serializers.CharField(allow_null=True)
    asks_reroll = serializers.BooleanField()
    dropped = serializers.BooleanField()


class RollSerializer(Input):
    id = serializers.IntegerField()
    clock = serializers.IntegerField(source="clock.id", allow_null=True)
    skill_score = serializers.ChoiceField(SKILL_SCORE_CHOICES, allow_null=True)
    ability = serializers.ChoiceField(ABILITY_CHOICES, allow_null=True)
    day = serializers.IntegerField()
    status = serializers.ChoiceField(RollStatus.choices)
    rollers = RollerSerializer(many=True)
    total = serializers.FloatField(
        source="mean", allow_null=True, help_text="The mean, for a group."
    )
    dc = serializers.IntegerField(allow_null=True)
    outcome = serializers.ChoiceField(OUTCOME_CHOICES, allow_null=True)
    pending_outcome = serializers.CharField(
        allow_null=True, help_text="What resolving an open roll now would give."
    )
    change = serializers.IntegerField(
        allow_null=True, help_text="The segments that it filled, or would; negative if emptied."
    )
    fatigue = serializers.BooleanField(allow_null=True)
    due_at = serializers.DateTimeField(allow_null=True, help_text="When it resolves by itself.")
    grant = serializers.ChoiceField(
        Grant.choices, allow_null=True, help_text="The Inspiration for a Critical. For GMs."
    )
