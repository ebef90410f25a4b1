"""The query strings of the shop's lists."""
from typing import Any

from django import forms
from django.http import QueryDict

from campaign import limits


class RowIdField(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(required=False, min_value=1, max_value=limits.ROW_ID)


class BrowsingForm(forms.Form):
    character = RowIdField()
    vendor = RowIdField()
    item = RowIdField()
    q = forms.CharField(required=False, max_length=limits.NAME)
    category = forms.CharField(required=False, max_length=limits.NAME)
    affordable = forms.BooleanField(required=False)
    past = forms.BooleanField(required=False)


def choices_in(query: QueryDict) -> dict[str, Any]:
    """Every choice by name. One that is absent or unreadable narrows nothing."""
    form = BrowsingForm(query)
    form.is_valid()
    return {name: form.cleaned_data.get(name) for name in form.fields}
