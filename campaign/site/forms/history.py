from typing import Any

from django import forms

from campaign import limits
from campaign.event_kinds import KIND_CHOICES, types_of
from campaign.pages.forms import Form, ReasonField, RowField
from characters.models.characters import Character


class HistoryFilter(Form):
    # Typed rather than picked, since a list of every character would grow with the campaign.
    name = forms.CharField(label="Character", max_length=limits.NAME, required=False)
    kind = forms.ChoiceField(
        choices=[("", "Everything"), *KIND_CHOICES],
        required=False,
    )
    day = forms.IntegerField(min_value=1, max_value=10**9, required=False)
    character = RowField(Character, required=False)
    before = forms.IntegerField(min_value=1, max_value=limits.ROW_ID, required=False)

    def narrowing(self) -> tuple[Any, ...]:
        """What `narrowed` takes. A filter with a mistake in it matches nothing."""
        if not self.is_valid():
            return ([],)
        chosen, character_ids = self.cleaned_data, None
        if chosen["character"]:
            character_ids = [chosen["character"].id]
        elif chosen["name"]:
            named = Character.visible_to(self.viewer).filter(name__icontains=chosen["name"])
            character_ids = list(named.values_list("id", flat=True))
        types = types_of([chosen["kind"]]) if chosen["kind"] else None
        return character_ids, types, chosen["day"], chosen["before"]


class UndoForm(Form):
    reason = ReasonField(required=False, label="Reason (optional)")
    together = forms.BooleanField(required=False)
