from django import forms

from campaign import limits
from campaign.pages.forms import Form, RowField
from characters.models.characters import Character


class QuantityField(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(min_value=1, max_value=limits.AMOUNT, initial=1)


class OrderForm(Form):
    character = RowField(Character)
    quoted_price = forms.IntegerField(required=False, widget=forms.HiddenInput)


class PurchaseForm(OrderForm):
    quantity = QuantityField()
