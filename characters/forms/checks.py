from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, RowField
from campaign.viewer import Viewer
from characters.forms.selection import AudienceForm, audience_choice
from characters.models.characters import Character
from characters.models.checks import TERMS, Check, CheckKind
from characters.models.traits import Attribute, Perk
from characters.services.traits import trait_lists

_FOR_ACTIONS = {"data-show-when": f"kind={CheckKind.ACTION}"}
_FOR_PERKS = {"data-show-when": f"kind={CheckKind.PERK}"}


class ForecastForm(AudienceForm):
    """As much of a check as tells who would pass it unaided."""

    kind = forms.ChoiceField(
        choices=CheckKind.choices, initial=CheckKind.ACTION, widget=forms.RadioSelect
    )
    attribute = forms.ModelChoiceField(
        Attribute.objects.order_by("name"),
        required=False,
        empty_label=None,
        widget=forms.Select(_FOR_ACTIONS),
    )
    perk = forms.ModelChoiceField(
        Perk.objects.order_by("name"),
        required=False,
        empty_label=None,
        widget=forms.Select(_FOR_PERKS),
    )
    difficulty = forms.IntegerField(min_value=0, max_value=limits.SMALL_NUMBER, initial=2)

    def clean(self) -> dict[str, Any]:
        # Without JavaScript, the other kind's controls are sent too.
        data = super().clean()
        if data.get("kind") == CheckKind.PERK:
            return data | {"attribute": None, "scenery": False}
        return data | {"perk": None}


class CheckForm(ForecastForm):
    title = forms.CharField(
        max_length=limits.NAME, widget=forms.TextInput({"placeholder": "Pick the crypt's lock"})
    )
    description = forms.CharField(
        label="What players read",
        required=False,
        max_length=limits.TEXT,
        widget=forms.Textarea({"rows": 3}),
    )
    announced = forms.BooleanField(label="Announce the difficulty", required=False)
    scenery = forms.BooleanField(
        label="Scenery, found by its QR code",
        required=False,
        widget=forms.CheckboxInput(_FOR_ACTIONS),
    )
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)

    field_order = ["title", "kind", "attribute", "perk", "difficulty", "announced"]

    def __init__(
        self, viewer: Viewer, *args: Any, check: Check | None = None, **kwargs: Any
    ) -> None:
        if check is None:
            super().__init__(viewer, *args, **kwargs)
            del self.fields["revision"]
            lists = trait_lists(viewer.campaign)
            for name, entries in [("attribute", lists.attributes), ("perk", lists.perks)]:
                if all(entry.archived for entry in entries.values()):
                    self.fields[name].help_text = "There are none. Add one in Focuses and Perks."
            return
        initial = {name: getattr(check, name) for name in [*TERMS, "kind", "revision"]}
        initial |= audience_choice(check.audience)
        super().__init__(viewer, *args, initial=initial, **kwargs)
        self.fields["kind"].widget = forms.HiddenInput()


class ContenderForm(Form):
    character = RowField(Character)


class AttemptForm(ContenderForm):
    tokens = forms.IntegerField(min_value=0, max_value=limits.SMALL_NUMBER)
