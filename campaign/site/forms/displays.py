from django import forms

from campaign import limits
from campaign.pages.forms import Form
from characters.models.parties import Party


class DisplayForm(Form):
    name = forms.CharField(max_length=limits.NAME, initial="The TV")
    party = forms.ModelChoiceField(
        Party.objects.order_by("name"),
        required=False,
        label="Show what is visible to",
        empty_label="Every player",
    )
