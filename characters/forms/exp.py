from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, ReasonField, ViewerForm
from campaign.viewer import Viewer
from characters.forms.constellations import STAT_LABELS, ModifierField
from characters.models.characters import Character
from characters.models.exp import BonusExp, ExpRequest
from characters.models.parties import Party
from characters.rules.scores import ABILITY_CHOICES


def _hidden_rows(model: Any) -> forms.ModelMultipleChoiceField:
    return forms.ModelMultipleChoiceField(
        model.objects.order_by("id"), required=False, widget=forms.MultipleHiddenInput
    )


class QuoteForm(Form):
    quoted_price = forms.IntegerField(required=False, widget=forms.HiddenInput)


class RaiseScoreForm(QuoteForm):
    ability = forms.ChoiceField(choices=ABILITY_CHOICES, widget=forms.HiddenInput)


class StoryForm(Form):
    story = forms.CharField(
        label="How did they grow?", max_length=limits.TEXT, widget=forms.Textarea
    )


class FlawForm(ViewerForm, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = BonusExp
        fields = ["name", "amount", "trade_off", *STAT_LABELS]
        labels = {"amount": "Bonus EXP", "trade_off": "Trade-off", **STAT_LABELS}
        field_classes = dict.fromkeys(STAT_LABELS, ModifierField)
        help_texts = {"trade_off": "What it costs the character in play."}


class BonusForm(FlawForm):
    class Meta(FlawForm.Meta):
        fields = ["kind", *FlawForm.Meta.fields]
        widgets = {"kind": forms.RadioSelect}


class GiveBackForm(Form):
    reason = ReasonField(required=False, label="Reason (optional)")


class CapForm(Form):
    cap = forms.IntegerField(label="Advancement cap", min_value=1, max_value=limits.SMALL_NUMBER)


class ChosenForm(Form):
    characters = _hidden_rows(Character)
    party = forms.ModelChoiceField(Party.objects.all(), required=False, widget=forms.HiddenInput)


class AdvanceForm(ChosenForm, CapForm):
    reason = ReasonField(help_text="The players see it.")


class AnswerForm(Form):
    """Entries of the approval queue arrive under one name, so that one box can tick them all."""

    characters = _hidden_rows(Character)
    flaws = _hidden_rows(BonusExp)
    requests = _hidden_rows(ExpRequest)
    note = ReasonField(required=False, label="Note to the player")

    def __init__(self, viewer: Viewer, data: Any = None, *args: Any, **kwargs: Any) -> None:
        if data is not None:
            data = data.copy()
            for entry in data.getlist("entries"):
                kind, _, row_id = entry.partition("-")
                data.appendlist(kind, row_id)
        super().__init__(viewer, data, *args, **kwargs)
