"""The forms for coins, the Wealth table, wallets and the day's end."""
from typing import Any

from django import forms

from campaign.pages.forms import EditForm, Form, ReasonField
from characters.forms.selection import TAKE, DirectionField, SelectionForm
from characters.models.characters import Character
from characters.models.traits import Perk
from shop.forms.amounts import AmountField, MoneyForm
from shop.models.money import Coin, WealthLevel
from shop.models.wallets import Saving
from shop.rules.coin_presets import COIN_PRESETS

PRESET_CHOICES = [(key, preset.label) for key, preset in COIN_PRESETS.items()]


class CoinForm(EditForm):
    class Meta:
        model = Coin
        fields = ["name", "symbol", "value"]
        help_texts = {
            "symbol": "As in 2g. A currency sign goes first, as in £2.",
            "value": "How many of the smallest coin it is worth. The smallest is worth 1.",
        }


class CoinPresetForm(Form):
    preset = forms.ChoiceField(label="Coins", choices=PRESET_CHOICES, widget=forms.RadioSelect)


class WealthLevelForm(MoneyForm, EditForm):
    income = AmountField(label="Daily income", help_text="A change takes effect the next day.")

    class Meta:
        model = WealthLevel
        fields = ["level", "income"]


class WealthPerkForm(Form):
    perk = forms.ModelChoiceField(
        Perk.objects.order_by("name"),
        label="The Perk that is Wealth",
        required=False,
        empty_label="None: everybody is at level 0",
        widget=forms.Select({"data-autosubmit": True}),
    )


class SavingForm(Form):
    saving = forms.ChoiceField(choices=Saving.choices)


class GiveMoneyForm(MoneyForm, SelectionForm):
    """Cleans to the arguments of `adjust_many_savings`."""

    direction = DirectionField(label="Savings")
    amount = AmountField(label="Amount each", min_value=1)
    reason = ReasonField(help_text="Shown on their statement.")

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.pop("direction", None) == TAKE and "amount" in data:
            data["amount"] *= -1
        return data


class SaversForm(Form):
    savers = forms.ModelMultipleChoiceField(
        Character.objects.all(), required=False, widget=forms.MultipleHiddenInput
    )


class EndDayForm(SaversForm):
    day = forms.IntegerField(min_value=1, widget=forms.HiddenInput)
