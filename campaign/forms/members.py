from typing import Any

from django import forms

from campaign import limits
from campaign.models.invites import USUAL_DAYS
from campaign.models.members import Role
from campaign.pages.forms import Form
from campaign.viewer import Viewer

LIFETIMES = [(1, "A day"), (USUAL_DAYS, "A week"), (30, "A month")]


class MemberForm(Form):
    """It has only the fields that the viewer may change."""

    name = forms.CharField(max_length=limits.NAME)
    role = forms.ChoiceField(
        choices=Role.choices,
        initial=Role.PLAYER,
        widget=forms.RadioSelect,
        help_text="GMs run the game and see everything. Owners also decide who is a GM.",
    )
    external_id = forms.CharField(
        max_length=limits.NAME,
        required=False,
        help_text="Optional. What a bot knows them by, such as their Discord id.",
    )

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        if not viewer.seat.is_owner:
            del self.fields["role"]
        if not viewer.is_gm:
            del self.fields["external_id"]


class InviteForm(Form):
    role = forms.ChoiceField(
        choices=Role.choices[::-1],
        initial=Role.PLAYER,
        label="Joins as",
        widget=forms.RadioSelect,
        help_text="A link for a GM or an owner works once.",
    )
    days = forms.TypedChoiceField(
        choices=LIFETIMES, coerce=int, initial=USUAL_DAYS, label="Lasts", widget=forms.RadioSelect
    )
    single_use = forms.BooleanField(
        required=False,
        label="For one person only",
        help_text="Otherwise one link does for the whole table.",
        widget=forms.CheckboxInput({"data-show-when": f"role={Role.PLAYER}"}),
    )

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        if not viewer.seat.is_owner:
            self.fields["role"].widget = forms.HiddenInput()


class TokenForm(Form):
    name = forms.CharField(max_length=limits.NAME, help_text="What will use it, such as a bot.")
    read_only = forms.BooleanField(
        required=False, label="Read-only", help_text="It can look, but change nothing."
    )
