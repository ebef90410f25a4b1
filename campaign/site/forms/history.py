from django import forms
from django.db.models import QuerySet

from campaign import limits
from campaign.event_kinds import KIND_CHOICES, types_of
from campaign.models.events import Event
from campaign.pages.forms import Form, ReasonField
from characters.models.characters import Character


class HistoryFilter(Form):
    # Typed rather than picked, since a list of every character would grow with the campaign.
    name = forms.CharField(label="Character", max_length=limits.NAME, required=False)
    kind = forms.ChoiceField(
        choices=[("", "Everything"), *KIND_CHOICES],
        required=False,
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
            events = events.filter(type__in=types_of([chosen["kind"]]))
        if chosen["day"]:
            events = events.filter(day=chosen["day"])
        return events.filter(number__lt=chosen["before"]) if chosen["before"] else events


class UndoForm(Form):
    reason = ReasonField(required=False, label="Reason (optional)")
