from django import forms

from campaign import limits
from campaign.pages.forms import Form
from characters.models.characters import Character


class PurchaseForm(Form):
    character = forms.ModelChoiceField(Character.objects.all(), widget=forms.HiddenInput)
    quantity = forms.IntegerField(min_value=1, max_value=limits.AMOUNT, initial=1)
