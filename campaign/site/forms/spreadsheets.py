from django import forms

from campaign.pages.forms import Form
from campaign.site.spreadsheets.grids import SIZE_LIMIT
from campaign.site.spreadsheets.reading import CODE_PAGES
from campaign.site.spreadsheets.writing import MEDIA_TYPES


class ImportForm(Form):
    file = forms.FileField(
        required=False,
        help_text=f"CSV, TSV or XLSX, up to {SIZE_LIMIT}.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )
    cells = forms.CharField(
        label="Or paste cells",
        required=False,
        # A leading tab is an empty first cell.
        strip=False,
        help_text="Copy them from your spreadsheet, with the row of headings.",
        widget=forms.Textarea({"spellcheck": "false", "wrap": "off"}),
    )
    code_page = forms.ChoiceField(
        label="Alphabet",
        choices=list(CODE_PAGES.items()),
        required=False,
        help_text="Only for a CSV file that wasn't saved as Unicode.",
    )
    digest = forms.CharField(required=False, widget=forms.HiddenInput)


class FormatForm(Form):
    format = forms.ChoiceField(choices=[(name, name) for name in MEDIA_TYPES], required=False)
