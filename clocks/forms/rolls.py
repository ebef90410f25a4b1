import re
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from campaign import limits
from campaign.pages.forms import Form, RowField
from campaign.pages.paths import ID_PATTERN
from campaign.viewer import Viewer
from characters.forms.selection import SelectionForm
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.hirelings import Hireling
from characters.rules.scores import ABILITY_CHOICES, SKILL_SCORE_CHOICES
from clocks.models.clocks import Clock
from clocks.rules.modifiers import allowed_scores
from clocks.rules.outcomes import FACES
from clocks.services.casting import may_enter_dice
from clocks.services.prospects import Way
from clocks.services.starting import Casting
from clocks.services.talents import Helper, helper_key


def label_helpers(ways: Sequence[Way]) -> dict[Helper, str]:
    """Each helper's name, with the best roll that they make possible."""
    return {
        way.helper: f"{way.helper}: {way.skill_score.title()} +{way.modifier}"
        for way in reversed(ways)
        if way.helper
    }


def _chips(label: str, choices: Sequence[tuple[str, str]], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label, choices=choices, required=False, widget=forms.RadioSelect, **options
    )


class WhoseForm(Form):
    character = RowField(Character)


class SubjectForm(WhoseForm):
    """Who rolls, and on what. No clock means a plain ability roll."""

    clock = RowField(Clock, "audience", required=False)


class DieForm(WhoseForm):
    die = forms.IntegerField(
        label="A physical die's face",
        help_text="Leave it empty and Daybook rolls.",
        min_value=1,
        max_value=FACES,
        required=False,
    )

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        if not self.is_bound and not may_enter_dice(viewer):
            del self.fields["die"]


class HelpForm(WhoseForm):
    helper = forms.CharField(label="Help", required=False, widget=forms.RadioSelect)
    swap = _chips("The helper replaces", [("", "Whichever is better"), *ABILITY_CHOICES])

    def clean_helper(self) -> Helper | None:
        key = self.cleaned_data["helper"]
        if not key:
            return None
        if match := re.fullmatch(f"(character|hireling)-({ID_PATTERN})", key):
            model: type[Helper] = Character if match[1] == "character" else Hireling
            if helper := model.visible_to(self.viewer).filter(pk=match[2]).first():
                return helper
        raise forms.ValidationError("That isn't one of the choices.")

    def offer_help(self, helpers: Mapping[Helper, str], *, unchanged: str = "Alone") -> None:
        """`helpers` gives the label of each who is willing."""
        if not helpers:
            del self.fields["helper"], self.fields["swap"]
            return
        choices = [(helper_key(helper), label) for helper, label in helpers.items()]
        self.fields["helper"].widget.choices = [("", unchanged), *choices]
        keys = ",".join(key for key, _ in choices)
        self.fields["swap"].widget.attrs["data-show-when"] = f"helper={keys}"


class CastForm(DieForm, HelpForm):
    """Cleans to what an `Entry` takes."""


class RollForm(CastForm, SubjectForm):
    skill_score = _chips("Skill Score", SKILL_SCORE_CHOICES)
    ability = _chips("Ability Score", ABILITY_CHOICES)

    field_order = ["skill_score", "ability", "helper", "swap", "die"]

    def offer(self, ways: Sequence[Way]) -> None:
        """Narrow it to the ways of rolling on a clock, or with none to a plain roll."""
        self.offer_help(label_helpers(ways))
        del self.fields["ability" if ways else "skill_score"]
        if alone := [way for way in ways if way.helper is None]:
            self.fields["skill_score"].initial = alone[0].skill_score
            self.fields["skill_score"].widget.choices = [
                (way.skill_score, f"{way.skill_score.title()} +{way.modifier}") for way in alone
            ]


class CallForm(SelectionForm):
    """Several characters roll: on a clock, or without one a plain ability roll."""

    skill_score = _chips("Skill Score", [])
    ability = _chips("Ability Score", ABILITY_CHOICES, initial=ABILITY_CHOICES[0][0])
    together = forms.BooleanField(label="As a group: the mean gives one outcome", required=False)
    cast = _chips("Dice", [], initial=Casting.OWN)

    def __init__(self, viewer: Viewer, *args: Any, clock: Clock | None, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        fields: Any = self.fields
        fields["who"].label = "Who rolls"
        names = allowed_scores(clock.skill_scores if clock else ())
        fields["skill_score"].choices = [("", "The best"), *((n, n.title()) for n in names)]
        del fields["ability" if clock else "skill_score"]
        if viewer.is_gm:
            fields["cast"].choices = [
                (Casting.OWN, "Players roll"),
                (Casting.ALL, "Roll them all now"),
                (Casting.NONE, "Wait for every die"),
            ]
        else:
            fields["cast"].choices = [(Casting.OWN, "Roll mine now"), (Casting.NONE, "Not yet")]
            fields["together"].widget = forms.HiddenInput()
        fields["together"].initial = bool(clock) or not viewer.is_gm
        if "find" in fields:
            # The usual search is for GMs, so this dialog answers its own.
            own_url = viewer.url("call-roll", clock.id) if clock else viewer.url("call-plain-roll")
            fields["find"].widget.attrs |= {"hx-get": own_url, "hx-select": "#chosen-characters"}

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if len(data["characters"]) > limits.ROLLERS:
            self.add_error("who", f"Choose at most {limits.ROLLERS} characters.")
        return data | {"cast": data.get("cast") or Casting.OWN}


class AskRerollForm(WhoseForm):
    agree = forms.BooleanField(required=False)


class RerollForm(DieForm):
    paid_by = forms.ModelChoiceField(
        Character.objects.order_by("name"),
        label="Whose Inspiration",
        required=False,
        empty_label=None,
    )

    field_order = ["paid_by"]


class AllowSkillForm(WhoseForm):
    skill = forms.ModelChoiceField(Unlock.objects.all())


class StrikeSkillForm(WhoseForm):
    name = forms.CharField(max_length=limits.NAME)
