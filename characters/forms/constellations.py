from itertools import groupby
from operator import attrgetter
from typing import Any

from django import forms

from campaign.pages.forms import EditForm
from campaign.viewer import Viewer
from characters.models.constellations import Constellation, Kind, Unlock
from characters.services.star_charts import constellations_of

STAT_LABELS = {"speed_change": "Change to Speed", "max_ap_change": "Change to maximum AP"}


class ModifierField(forms.IntegerField):
    """A number that is 0 when left blank."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.required = False

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


class ConstellationForm(EditForm):
    class Meta:
        model = Constellation
        fields = ["name", "kind", "description"]
        labels = {"kind": "Its stars are"}
        widgets = {"kind": forms.RadioSelect}


class UnlockForm(EditForm):
    class Meta:
        model = Unlock
        fields = [
            *("name", "constellation", "requires", "cost", "description"),
            *("bonus", "skill_score", *STAT_LABELS),
        ]
        labels = {
            "requires": "Comes after",
            "cost": "Price in EXP",
            "description": "Rules text",
            "bonus": "Bonus to clock rolls",
            "skill_score": "Always applies to",
            **STAT_LABELS,
        }
        field_classes = dict.fromkeys(["bonus", *STAT_LABELS], ModifierField)
        help_texts = {"cost": "A new price changes nothing for those who have paid."}

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self._group_prerequisites(self.fields["requires"])
        skills = [each for each in constellations_of(viewer.campaign) if each.kind == Kind.SKILL]
        for_skills = f"constellation={','.join(str(each.id) for each in skills) or 'none'}"
        for name in ("bonus", "skill_score"):
            self.fields[name].widget.attrs["data-show-when"] = for_skills
        tied: Any = self.fields["skill_score"]
        tied.choices = [("", "Only where a clock lists it"), *tied.choices[1:]]

    def _group_prerequisites(self, field: Any) -> None:
        stars = field.queryset.exclude(pk=self.instance.pk).select_related("constellation")
        ordered = stars.order_by("constellation__name", "id")
        groups = [
            (constellation.name, [(star.id, star.name) for star in group])
            for constellation, group in groupby(ordered, attrgetter("constellation"))
        ]
        field.choices = [("", "Nothing: it starts a chain"), *groups]
