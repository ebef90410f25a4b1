from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import EditForm
from campaign.viewer import Viewer
from shop.forms.amounts import AmountField, MoneyForm
from shop.models.catalogue import Item, Vendor, VendorKind
from shop.services.catalogue import CRAFT_TIMES


class VendorForm(EditForm):
    class Meta:
        model = Vendor
        fields = ["name", "kind", "description", "closed"]
        widgets = {"kind": forms.RadioSelect}
        labels = {"closed": "Closed for now"}
        help_texts = {"kind": "A merchant sells at once. An artisan crafts to order."}


class ItemForm(MoneyForm, EditForm):
    price = AmountField()
    stock = forms.IntegerField(
        required=False, min_value=0, max_value=limits.AMOUNT, help_text="Leave empty for no limit."
    )
    stock_seen = forms.IntegerField(required=False, widget=forms.HiddenInput)

    field_order = ["name", "vendor", "price", *CRAFT_TIMES, "category", "stock", "restock"]

    class Meta:
        model = Item
        fields = ["name", "vendor", "price", *CRAFT_TIMES, "category", "restock"]
        fields += ["description", "hidden"]
        labels = {
            "craft_days": "Craft time in campaign days",
            "craft_hours": "Or in real hours",
            "restock": "Daily restock",
            "hidden": "Hidden from players",
        }

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        stock = self.instance.stock_left
        price = self.instance.price if self.instance.pk else None
        self.initial = {**self.initial, "price": price, "stock": stock, "stock_seen": stock}
        vendor: Any = self.fields["vendor"]
        vendor.queryset, vendor.empty_label = vendor.queryset.order_by("name"), None
        artisans = vendor.queryset.filter(kind=VendorKind.ARTISAN).values_list("id", flat=True)
        when_artisan = f"vendor={','.join(map(str, artisans))}"
        for unit in CRAFT_TIMES:
            self.fields[unit].widget.attrs["data-show-when"] = when_artisan

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        # An untouched count must not put back what was sold while the form was open.
        seen = data.pop("stock_seen", None)
        if seen is not None and data.get("stock") == seen:
            del data["stock"]
        return data
