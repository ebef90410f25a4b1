"""The editors of Core Focuses, Attributes and Perks, and the fields that choose among them."""
from collections.abc import Collection, Mapping
from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import EditForm, Form, ReasonField
from campaign.refusals import Refusal
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.trait_changes import require_allowed
from characters.services.traits import Entry, Traits, trait_lists, traits_of

RULES_TEXT = {"description": "Rules text"}


class CoreFocusForm(EditForm):
    class Meta:
        model = CoreFocus
        fields = ["name", "description"]
        labels = RULES_TEXT


class AttributeForm(EditForm):
    class Meta:
        model = Attribute
        fields = ["name", "core_focus", "description"]
        labels = RULES_TEXT | {"core_focus": "Falls under"}


class PerkForm(EditForm):
    class Meta:
        model = Perk
        fields = ["name", "description"]
        labels = RULES_TEXT


class TraitChoices(Form):
    """Once `offer_traits` is called, it cleans to `core_focus`, `attribute_focuses` and `perks`."""

    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)
    offers_traits = False

    def __init__(
        self, viewer: Viewer, *args: Any, character: Character | None = None, **kwargs: Any
    ) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.character = character
        self.fields["revision"].initial = character and character.revision

    def offer_traits(self) -> None:
        self.offers_traits = True
        campaign, character = self.viewer.campaign, self.character
        lists = trait_lists(campaign)
        self.held = held = traits_of(campaign, [character])[character.id] if character else Traits()
        self.core_focuses = _on_offer(lists.core_focuses, [held.core_focus])
        self.attributes = _on_offer(lists.attributes, held.attribute_focuses)
        self.perks = {f"perk_{k}": perk for k, perk in _on_offer(lists.perks, held.perks).items()}
        self.fields["core_focus"] = forms.ChoiceField(
            label="Core Focus",
            choices=list(self.core_focuses.items()),
            initial=held.core_focus and str(held.core_focus.id),
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields["attribute_focuses"] = forms.MultipleChoiceField(
            label="Attribute Focuses",
            choices=list(self.attributes.items()),
            initial=[str(attribute.id) for attribute in held.attribute_focuses],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        for name, perk in self.perks.items():
            self.fields[name] = forms.IntegerField(
                label=perk.name,
                min_value=0,
                max_value=limits.SMALL_NUMBER,
                initial=held.perks.get(perk, 0),
                required=False,
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.offers_traits:
            return data
        levels = {name: data.pop(name, 0) for name in self.perks}
        chosen = Traits(
            self.core_focuses.get(data.get("core_focus", "")),
            {self.attributes[key] for key in data.get("attribute_focuses", ())},
            {self.perks[name]: level for name, level in levels.items() if level},
        )
        # The service would refuse too, but knows nothing of a field for each Perk.
        try:
            require_allowed(self.viewer, self.held, chosen)
        except Refusal as refusal:
            field = next(iter(refusal.errors))
            last_perk = [name for name, level in levels.items() if level][-1:]
            self.add_error(last_perk[0] if field == "perks" else field, refusal.message)
        return data | vars(chosen)


class TraitChangeForm(TraitChoices):
    reason = ReasonField(required=False, help_text="The player sees this.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer_traits()


def _on_offer(entries: Mapping[int, Entry], held: Collection[Any]) -> dict[str, Entry]:
    return {str(pk): entry for pk, entry in entries.items() if not entry.archived or entry in held}
