from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, ReasonField
from campaign.viewer import Viewer
from characters.forms.selection import TAKE, DirectionField, SelectionForm
from characters.services.adjustments import RESOURCES


class AdjustmentForm(SelectionForm):
    resource = forms.ChoiceField(label="What", widget=forms.RadioSelect)
    direction = DirectionField(required=False)
    amount = forms.IntegerField(min_value=1, max_value=limits.SMALL_NUMBER, initial=1)
    reason = ReasonField(help_text="The player reads this.")

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        field: Any = self.fields["resource"]
        field.choices = [
            (name, resource.label)
            for name, resource in RESOURCES.items()
            if viewer.campaign.plays(resource.rules)
        ]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.pop("direction", "") == TAKE and "amount" in data:
            data["amount"] *= -1
        return data


class FatigueAnswerForm(Form):
    avoid = forms.BooleanField(required=False, widget=forms.HiddenInput)
