from typing import Any

from django import forms
from django.db.models import Q

from campaign.pages.forms import EditForm, NameChoiceField
from campaign.viewer import Viewer
from characters.models.characters import Status
from characters.models.constellations import Kind, Unlock
from characters.models.hirelings import Hireling
from characters.rules.scores import ABILITIES, HIGHEST_SCORE, LOWEST_SCORE


class HirelingForm(EditForm):
    skills = forms.ModelMultipleChoiceField(
        Unlock.objects.filter(constellation__kind=Kind.SKILL).order_by("name"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Hireling
        fields = ["name", "character", *ABILITIES, "skills", "description"]
        field_classes = {"character": NameChoiceField}
        labels = {"character": "Works for"}
        widgets = {"description": forms.Textarea({"rows": 3})}

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        employers: Any = self.fields["character"]
        employers.empty_label = "Choose a character"
        in_play = Q(status=Status.ACTIVE) | Q(pk=self.instance.character_id)
        employers.queryset = employers.queryset.filter(in_play).order_by("name")
        for ability in ABILITIES:
            self.fields[ability].widget.attrs |= {"min": LOWEST_SCORE, "max": HIGHEST_SCORE}
