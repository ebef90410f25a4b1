from typing import Any

from django import forms

from campaign.pages.forms import EditForm
from characters.forms.selection import NAMED, AudienceForm
from characters.models.parties import Party


class PartyForm(AudienceForm, EditForm):
    """Chooses its characters as an audience does, so that a long roster can be searched."""

    field_order = ["name", "find", "characters", "description"]

    class Meta:
        model = Party
        fields = ["name", "characters", "description"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["who"].widget = forms.HiddenInput()
        self.initial = {**self.initial, "who": NAMED}

    def clean(self) -> dict[str, Any]:
        return {
            key: value for key, value in self.cleaned_data.items() if key not in ("who", "find")
        }
