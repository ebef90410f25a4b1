from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from typing import Any

from django import forms

from campaign.pages.forms import Form, ReasonField
from campaign.viewer import Viewer
from characters.forms.selection import DirectionField, SelectionForm
from shop.forms.purchases import QuantityField
from shop.models.catalogue import Item


class QuantityForm(Form):
    quantity = QuantityField()


class HandOutForm(SelectionForm):
    direction = DirectionField()
    item = forms.ModelChoiceField(Item.objects.all())
    quantity = QuantityField()
    reason = ReasonField()

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        field: Any = self.fields["item"]
        # Archived items too, since characters may still carry them.
        field.queryset = Item.visible_to(viewer)
        field.widget.choices = [("", "Choose an item…"), *_by_vendor(viewer)]


def _by_vendor(viewer: Viewer) -> list[tuple[str, list[tuple[int, str]]]]:
    items = Item.visible_to(viewer).order_by("vendor__name", "archived", "name")
    rows = items.values("vendor__name", "id", "name", "hidden", "archived")
    return [
        (vendor, [(row["id"], _label(row)) for row in group])
        for vendor, group in groupby(rows, itemgetter("vendor__name"))
    ]


def _label(item: Mapping[str, Any]) -> str:
    note = " (archived)" if item["archived"] else " (hidden)" if item["hidden"] else ""
    return f"{item['name']}{note}"
