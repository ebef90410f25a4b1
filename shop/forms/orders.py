from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, ReasonField
from campaign.viewer import Viewer
from shop.models.orders import Order
from shop.services.coins import in_coins


class CancellationForm(Form):
    quoted_on = forms.IntegerField(required=False, widget=forms.HiddenInput)
    make_up = forms.BooleanField(required=False)
    reason = ReasonField(required=False)

    def __init__(self, viewer: Viewer, *args: Any, order: Order) -> None:
        super().__init__(viewer, *args, initial={"quoted_on": viewer.campaign.day})
        lost = order.refund_on(viewer.campaign.day).lost
        self.fields["make_up"].label = f"Make up the {in_coins(viewer.campaign, lost)} in savings"
        if not (viewer.is_gm and lost):
            del self.fields["make_up"]
        if not viewer.is_gm:
            del self.fields["reason"]


class DelayForm(Form):
    by = forms.IntegerField(min_value=1, max_value=limits.SMALL_NUMBER, initial=1)
    reason = ReasonField(required=False)

    def __init__(self, viewer: Viewer, *args: Any, order: Order) -> None:
        super().__init__(viewer, *args)
        self.fields["by"].label = f"Extra {order.unit}s"
