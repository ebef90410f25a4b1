"""Form fields that are read and typed in the campaign's coins."""
from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.pages.forms import ViewerForm
from campaign.viewer import Viewer
from shop.rules.amounts import Denomination, example_amount, format_amount, parse_amount
from shop.services.coins import coins_of


class AmountField(forms.Field):
    """Cleans to a number of the smallest coin. Its form must be a `MoneyForm`."""

    coins: Sequence[Denomination]

    def __init__(self, *, min_value: int = 0, **options: Any) -> None:
        super().__init__(**options)
        self.min_value = min_value

    def use_coins(self, coins: Sequence[Denomination]) -> None:
        self.coins = coins
        self.widget.attrs.update(
            placeholder=f"such as {example_amount(coins)}",
            autocomplete="off",
            autocapitalize="none",
        )

    def prepare_value(self, value: Any) -> Any:
        return format_amount(value, self.coins) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if value is None or not str(value).strip():
            return None
        try:
            amount = parse_amount(str(value), self.coins)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None
        if amount < self.min_value:
            raise forms.ValidationError(f"Enter at least {self.prepare_value(self.min_value)}.")
        return amount


class MoneyForm(ViewerForm):
    """Put it before `Form` or `EditForm` among the bases of a form that has an `AmountField`."""

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, AmountField):
                field.use_coins(coins_of(viewer.campaign))
