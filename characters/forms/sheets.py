"""Making and editing a character, and the GM's small dialogs about one."""
from typing import Any

from django import forms

from campaign import limits
from campaign.models.members import Member
from campaign.pages.forms import EditForm, Form, NameChoiceField, ReasonField
from campaign.refusals import Invalid
from characters.forms.traits import TraitChoices
from characters.models.characters import Character
from characters.services.creation import MOST_FLAWS, SAVING_CHOICES
from characters.services.portraits import make_portrait

FLAW_PARTS = ("name", "amount", "trade_off")


class PlayerField(NameChoiceField):
    def __init__(self) -> None:
        members = Member.objects.filter(removed=False).order_by("name", "id")
        super().__init__(members, required=False, empty_label="Nobody: the GMs keep the sheet")


class SheetForm(TraitChoices):
    """Every choice until the character is approved, and from then on its public side."""

    name = forms.CharField(max_length=limits.NAME)
    player = PlayerField()
    description = forms.CharField(
        max_length=limits.TEXT,
        required=False,
        widget=forms.Textarea,
        help_text="What anybody could tell on meeting them. Every member can read it.",
    )
    portrait = forms.FileField(
        required=False,
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
        help_text=f"Up to {limits.PORTRAIT_BYTES // limits.MEGABYTE} MB. It is cropped square.",
    )
    remove_portrait = forms.BooleanField(label="Remove the portrait", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        campaign, character = self.viewer.campaign, self.character
        self.flaw_fields: list[dict[str, str]] = []
        if character:
            self.fields["name"].initial = character.name
            self.fields["description"].initial = character.description
        else:
            del self.fields["revision"]
        if character or not self.viewer.is_gm:
            del self.fields["player"]
        if not character or not character.portrait_stamp:
            del self.fields["remove_portrait"]
        if character and not character.is_draft:
            return
        if campaign.token_rules:
            self.offer_traits()
            self.fields["saving"] = forms.ChoiceField(
                choices=[(choice, choice.title()) for choice in SAVING_CHOICES],
                initial=character.wallet.saving if character else SAVING_CHOICES[0],
                required=False,
                widget=forms.RadioSelect,
            )
        if campaign.dice_rules:
            self._offer_flaws()

    def _offer_flaws(self) -> None:
        for number in range(1, MOST_FLAWS + 1):
            names = {part: f"flaw_{number}_{part}" for part in FLAW_PARTS}
            self.flaw_fields.append(names)
            self.fields[names["name"]] = forms.CharField(
                label="Flaw", max_length=limits.NAME, required=False
            )
            self.fields[names["amount"]] = forms.IntegerField(
                label="Bonus EXP", min_value=1, max_value=limits.SMALL_NUMBER, required=False
            )
            self.fields[names["trade_off"]] = forms.CharField(
                label="What it costs them in play", max_length=limits.TEXT, required=False
            )

    def clean_portrait(self) -> bytes | None:
        upload = self.cleaned_data["portrait"]
        try:
            return make_portrait(upload) if upload else None
        except Invalid as invalid:
            raise forms.ValidationError(list(invalid.errors["portrait"])) from None

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        data["flaws"] = []
        for names in self.flaw_fields:
            flaw = {part: data.pop(name, None) for part, name in names.items()}
            if not any(flaw.values()):
                continue
            data["flaws"].append(flaw)
            for part, name in names.items():
                if not flaw[part] and name not in self.errors:
                    self.add_error(name, "A Flaw needs this too.")
        return data


class NotesForm(EditForm):
    class Meta:
        model = Character
        fields = ["notes"]
        help_texts = {"notes": "Markdown works here."}


class SendBackForm(Form):
    note = ReasonField(label="What should change?", widget=forms.Textarea)


class RetirementForm(Form):
    reason = ReasonField(required=False)


class HandoverForm(Form):
    player = PlayerField()
    reason = ReasonField(required=False)
