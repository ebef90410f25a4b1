"""How a GM's dialog chooses characters: everybody, a party, or some by name.

Subclass `AudienceForm` or `SelectionForm`, and open it with `initial=preselected(request.GET)`.
"""
import re
from typing import Any

from django import forms
from django.http import QueryDict

from campaign import limits
from campaign.models.audiences import Audience
from campaign.pages.forms import Form
from campaign.pages.listing import search_text
from campaign.pages.paths import ID_PATTERN
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.services.audiences import chosen_characters, parties_of

EVERYBODY, NAMED = "everybody", "named"
GIVE, TAKE = "give", "take"
# Beyond these, characters are searched for and parties go into a menu.
MOST_CHARACTER_CHIPS = 24
MOST_PARTY_CHIPS = 6
_WHEN_NAMED = {"data-show-when": f"who={NAMED}"}


def preselected(query: QueryDict, *, otherwise: str = NAMED) -> dict[str, Any]:
    """The initial data for `?characters=1&characters=2`, `?party=3` or `?who=everybody`."""
    if characters := query.getlist("characters"):
        return {"who": NAMED, "characters": characters}
    return {"who": query.get("party") or query.get("who") or otherwise}


def audience_choice(audience: Audience) -> dict[str, Any]:
    """The initial data that ticks an audience."""
    return {
        "who": EVERYBODY if audience.everybody else audience.party_id or NAMED,
        "characters": list(audience.characters.values_list("id", flat=True)),
    }


class DirectionField(forms.ChoiceField):
    """Whether to give or take, since phones' number pads have no minus sign."""

    widget = forms.RadioSelect

    def __init__(self, *, label: str = "Give or take", required: bool = True) -> None:
        choices = [(GIVE, "Give"), (TAKE, "Take")]
        super().__init__(choices=choices, initial=GIVE, label=label, required=required)


class AudienceForm(Form):
    """Cleans to the `party` and `characters` that `set_audience` takes."""

    who = forms.ChoiceField(required=False, widget=forms.RadioSelect)
    find = forms.CharField(label="Find by name", required=False, max_length=limits.NAME)
    characters = forms.ModelMultipleChoiceField(
        Character.objects.order_by("name", "id"),
        required=False,
        widget=forms.CheckboxSelectMultiple({"id": "chosen-characters", **_WHEN_NAMED}),
    )

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self._parties = {
            str(party.id): party
            for party in parties_of(viewer.campaign)
            if not party.archived or str(party.id) == str(self.initial.get("who"))
        }
        who: Any = self.fields["who"]
        if len(self._parties) > MOST_PARTY_CHIPS:
            who.widget = forms.Select()
        who.choices = [(EVERYBODY, "Everybody"), *self._parties.items(), (NAMED, "Choose…")]
        self._offer_characters()

    def _offer_characters(self) -> None:
        """Show those ticked and the first few that match; any other is still accepted."""
        everybody = Character.visible_to(self.viewer).order_by("name", "id")
        sought = search_text(self["find"].value())
        matching = everybody.filter(status=Status.ACTIVE, name__icontains=sought)
        found = list(matching.values_list("id", "name")[: MOST_CHARACTER_CHIPS + 1])
        ids = [pk for pk in self["characters"].value() or () if re.fullmatch(ID_PATTERN, str(pk))]
        ticked = dict(everybody.filter(pk__in=ids).values_list("id", "name"))
        field = self.fields["characters"]
        field.widget.choices = list((ticked | dict(found[:MOST_CHARACTER_CHIPS])).items())
        if not found:
            field.help_text = "No active character matches." if sought else "Nobody is in play yet."
        if len(found) <= MOST_CHARACTER_CHIPS and not sought:
            del self.fields["find"]
            return
        self.fields["find"].widget.attrs |= _WHEN_NAMED | {
            "autocomplete": "off",
            "hx-get": self.viewer.url("find-characters"),
            "hx-trigger": "input changed delay:200ms",
            "hx-include": "[name=characters]",
            "hx-target": "#chosen-characters",
            "hx-swap": "outerHTML",
        }

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        who = data.pop("who", "") or NAMED
        data.pop("find", None)
        named = list(data.get("characters", ())) if who == NAMED else []
        if who == NAMED and not named and not self.errors.keys() & {"who", "characters"}:
            self.add_error("characters", "Choose at least one character.")
        return data | {"party": self._parties.get(who), "characters": named}


class SelectionForm(AudienceForm):
    """Cleans to `characters`: those ticked, or the active ones of the party or the campaign."""

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        party = data.pop("party")
        if not data["characters"] and not self.errors:
            data["characters"] = list(chosen_characters(self.viewer.campaign, [], party))
            if not data["characters"]:
                self.add_error("who", "There is no active character among them.")
        return data
