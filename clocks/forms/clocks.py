from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, NameChoiceField
from campaign.viewer import Viewer
from characters.forms.selection import AudienceForm, audience_choice
from characters.models.characters import Character, Status
from characters.models.constellations import Kind, Unlock
from characters.rules.scores import SKILL_SCORE_CHOICES
from characters.services.audiences import characters_in
from clocks.models.clocks import Clock
from clocks.rules.guide import CHALLENGES, DURATIONS
from clocks.services.clocks import settings_of

OTHER = "other"
GUIDES = {"segments": DURATIONS, "dc": CHALLENGES}


def _from_guide(name: str, label: str, initial: int) -> forms.ChoiceField:
    choices = [(str(number), f"{word} {number}") for number, word in GUIDES[name].items()]
    choices.append((OTHER, "Other…"))
    return forms.ChoiceField(
        label=label, choices=choices, initial=initial, widget=forms.RadioSelect
    )


def _own_number(name: str, label: str, highest: int) -> forms.IntegerField:
    widget = forms.NumberInput({"data-show-when": f"{name}={OTHER}"})
    return forms.IntegerField(
        label=label, min_value=1, max_value=highest, required=False, widget=widget
    )


class OddsForm(AudienceForm):
    """As much of a clock as decides its odds."""

    segments = _from_guide("segments", "Duration, in segments", 3)
    own_segments = _own_number("segments", "Segments", limits.SEGMENTS)
    dc = _from_guide("dc", "Challenge, as a DC", 10)
    own_dc = _own_number("dc", "DC", limits.DC)
    skill_scores = forms.MultipleChoiceField(
        label="Skill Scores that apply",
        help_text="With none ticked, any does.",
        choices=SKILL_SCORE_CHOICES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    skills = forms.ModelMultipleChoiceField(
        Unlock.objects.filter(constellation__kind=Kind.SKILL).order_by("name"),
        label="Skills that apply",
        help_text="A Skill that is tied to the Skill Score applies anyway.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name in GUIDES:
            own = data.pop(f"own_{name}", None)
            if data.get(name) != OTHER:
                data[name] = int(data.get(name, 0))
            elif own:
                data[name] = own
            elif f"own_{name}" not in self.errors:
                self.add_error(f"own_{name}", "Enter a number.")
        return data


class ClockForm(OddsForm):
    title = forms.CharField(
        max_length=limits.NAME, widget=forms.TextInput({"placeholder": "Force the vault door"})
    )
    dc_hidden = forms.BooleanField(label="Hide the DC", required=False)
    progress_hidden = forms.BooleanField(label="Hide progress, DC and outcomes", required=False)
    hidden = forms.BooleanField(label="Hide the whole clock", required=False)
    self_serve = forms.BooleanField(label="Self-serve: rolls need no GM", required=False)
    rolls_per_day = forms.IntegerField(
        label="Rolls a day for each character",
        help_text="Leave it empty for no limit.",
        min_value=1,
        max_value=limits.SMALL_NUMBER,
        initial=1,
        required=False,
        widget=forms.NumberInput({"data-show-when": "self_serve=on"}),
    )
    notes = forms.CharField(
        label="Notes for GMs", required=False, max_length=limits.TEXT, widget=forms.Textarea
    )
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(
        self, viewer: Viewer, *args: Any, clock: Clock | None = None, **kwargs: Any
    ) -> None:
        if clock:
            initial = (
                settings_of(clock) | audience_choice(clock.audience) | {"revision": clock.revision}
            )
            for name, guide in GUIDES.items():
                initial[f"own_{name}"] = initial[name]
                initial[name] = initial[name] if initial[name] in guide else OTHER
            kwargs["initial"] = initial
        super().__init__(viewer, *args, **kwargs)

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not data.get("self_serve"):
            # Out of sight it isn't sent, which would read as no limit.
            data.pop("rolls_per_day", None)
        return data


class TickForm(Form):
    amount = forms.IntegerField(min_value=-limits.SEGMENTS, max_value=limits.SEGMENTS)


class ReorderForm(Form):
    direction = forms.ChoiceField(choices=[("up", "Up"), ("down", "Down")])


class OfferForm(Form):
    helper = NameChoiceField(
        Character.objects.filter(status=Status.ACTIVE).order_by("name"),
        label="Who helps",
        empty_label=None,
    )
    character = NameChoiceField(
        Character.objects.all(), label="Whom", empty_label="Choose a character"
    )

    def __init__(self, viewer: Viewer, *args: Any, clock: Clock, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        fields: Any = self.fields
        fields["character"].queryset = characters_in(clock.audience).order_by("name")
        if not viewer.is_gm:
            fields["helper"].queryset = fields["helper"].queryset.filter(player=viewer.seat)
