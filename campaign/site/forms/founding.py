from django import forms

from campaign import limits
from campaign.forms.schedule import zone_choices
from campaign.site.services.founding import PRESETS
from shop.rules.coin_presets import COIN_PRESETS


class CampaignForm(forms.Form):
    name = forms.CharField(max_length=limits.NAME, label="Campaign name")
    preset = forms.ChoiceField(
        choices=[(key, preset.label) for key, preset in PRESETS.items()],
        initial="everything",
        label="How you play",
        widget=forms.RadioSelect,
    )
    coins = forms.ChoiceField(
        choices=[(key, preset.label) for key, preset in COIN_PRESETS.items()], initial="gold"
    )
    time_zone = forms.ChoiceField(
        choices=zone_choices,
        initial="UTC",
        widget=forms.Select({"data-guess-zone": True}),
    )
    starter_set = forms.BooleanField(
        required=False,
        initial=True,
        label="Begin with the starter set",
        help_text="Focuses, Perks, shops, Skills and Abilities, enough to play tonight. They are "
        "Daybook's own invention, not the rulebooks'. Without it, every list starts empty.",
    )
