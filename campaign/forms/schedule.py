from django import forms

from campaign.models.campaigns import DayMode
from campaign.pages.forms import Form
from campaign.services.schedule import time_zones

_WHEN_SCHEDULED = {"data-show-when": f"day_mode={DayMode.SCHEDULED}"}


def zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in time_zones()]


class ScheduleForm(Form):
    """Cleans to the arguments of `set_schedule`. Manual mode sends no time and no zone."""

    day_mode = forms.ChoiceField(
        label="A day ends", choices=DayMode.choices, widget=forms.RadioSelect
    )
    day_ends_at = forms.TimeField(
        label="Time",
        required=False,
        widget=forms.TimeInput(_WHEN_SCHEDULED, format="%H:%M"),
        help_text="Pick an hour when nobody plays.",
    )
    time_zone = forms.TypedChoiceField(
        choices=zone_choices,
        required=False,
        empty_value=None,
        widget=forms.Select(_WHEN_SCHEDULED),
    )
