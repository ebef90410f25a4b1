"""Serializers whose ids can name only what the caller may see."""
from typing import Any

from rest_framework import serializers

from campaign import limits
from campaign.models.rows import CampaignRow
from campaign.refusals import NotFound
from campaign.viewer import Viewer

_LISTS = (serializers.ListField, serializers.ListSerializer, serializers.ManyRelatedField)


class Visible(serializers.PrimaryKeyRelatedField):  # type: ignore[type-arg]
    """`Visible(queryset=Item.objects.all())`: the id of a row that the caller may see."""

    default_error_messages = {"does_not_exist": "There is no {pk_value} here that you may see."}
    _id = serializers.IntegerField(min_value=1, max_value=limits.ROW_ID)

    def to_internal_value(self, data: Any) -> Any:
        row_id = self._id.run_validation(data)
        model: type[CampaignRow] = self.queryset.model  # type: ignore[union-attr]
        try:
            return model.fetch(self.context["viewer"], row_id)
        except NotFound:
            self.fail("does_not_exist", pk_value=row_id)


# A docstring here would become the description of every component in the OpenAPI document.
class Input(serializers.Serializer):  # type: ignore[type-arg]
    @property
    def viewer(self) -> Viewer:
        viewer: Viewer = self.context["viewer"]
        return viewer

    def to_internal_value(self, data: Any) -> Any:
        # DRF would fetch every entry, with the campaign locked, before it counted them.
        for name, value in data.items() if isinstance(data, dict) else ():
            field = self.fields.get(name)
            if isinstance(field, _LISTS) and isinstance(value, list):
                if len(value) > (most := getattr(field, "max_length", None) or limits.LIST):
                    raise serializers.ValidationError({name: [f"Send at most {most:,} of these."]})
        return super().to_internal_value(data)


class RowSerializer(Input, serializers.ModelSerializer):  # type: ignore[type-arg]
    serializer_related_field = Visible

    def get_validators(self) -> list[Any]:
        # Uniqueness is a rule, and services enforce the rules.
        return []


class DefinitionSerializer(RowSerializer):
    revision = serializers.IntegerField(
        required=False,
        help_text="Send back the one that you read, to be refused if somebody edited it since.",
    )


class ReasonField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("max_length", limits.REASON)
        super().__init__(**options)


DEFINITION_FIELDS = ["id", "name", "description", "archived", "revision"]
