from django import forms

from campaign.site.archive.tables import SUFFIX


class ImportForm(forms.Form):
    archive = forms.FileField(help_text=f"A {SUFFIX} file, from a campaign's archive page.")


class DeletionForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign's name", widget=forms.TextInput({"autocomplete": "off"})
    )
