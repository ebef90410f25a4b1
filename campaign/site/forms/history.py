from django import forms
from django.db.models import QuerySet

from campaign import limits
from campaign.models.events import Event
from campaign.pages.forms import Form, ReasonField
from campaign.services.history import types_of
from characters.models.characters import Character

# The filter's choices, each with the nouns of the event types that it covers.
KINDS = {
    "Days": ["day", "schedule"],
    "Characters": ["character"],
}


class HistoryFilter(Form):
    # Typed rather than picked, since a list of every character would grow with the campaign.
    name = forms.CharField(label="Character", max_length=limits.NAME, required=False)
    kind = forms.ChoiceField(
        choices=[("", "Everything"), *((kind, kind) for kind in KINDS)], required=False
    )
    day = forms.IntegerField(min_value=1, max_value=10**9, required=False)
    character = forms.ModelChoiceField(Character.objects.all(), required=False)
    before = forms.IntegerField(min_value=1, max_value=limits.ROW_ID, required=False)

    def narrow(self, events: QuerySet[Event]) -> QuerySet[Event]:
        if not self.is_valid():
            return events.none()
        chosen = self.cleaned_data
        if chosen["character"]:
            events = events.filter(character=chosen["character"])
        if chosen["name"]:
            named = Character.visible_to(self.viewer).filter(name__icontains=chosen["name"])
            events = events.filter(character__in=named)
        if chosen["kind"]:
            events = events.filter(
                type__in=[name for noun in KINDS[chosen["kind"]] for name in types_of(noun)]
            )
        if chosen["day"]:
            events = events.filter(day=chosen["day"])
        return events.filter(number__lt=chosen["before"]) if chosen["before"] else events


class UndoForm(Form):
    reason = ReasonField(required=False, label="Reason (optional)")
