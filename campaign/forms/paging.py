from django import forms

from campaign import limits
from campaign.pages.rendering import PageRequest
from campaign.refusals import Invalid


def read_before(request: PageRequest) -> int:
    """Where a page of a newest-first list starts: `?before=N`, or else at the newest."""
    field = forms.IntegerField(min_value=1, max_value=limits.AMOUNT, required=False)
    try:
        return field.clean(request.GET.get("before")) or limits.AMOUNT
    except forms.ValidationError as error:
        raise Invalid({"before": error.messages}) from None
