"""Narrowing and sorting the roster."""
from typing import Any

from django import forms
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Lower

from campaign import limits
from campaign.models.campaigns import RuleSet
from campaign.pages.forms import Form
from characters.models.characters import SHELVED, Character, Status
from characters.models.parties import Party

# Each is a label, an expression, and the rule set that it belongs to.
SORTS: dict[str, tuple[str, Any, RuleSet | None]] = {
    "name": ("Name", Lower("name"), None),
    "player": ("Player", Lower("player__name"), None),
    "advancement": ("Advancement", F("advancement"), RuleSet.DICE),
    "exp": ("Unspent EXP", F("unspent_exp"), RuleSet.DICE),
    "inspiration": ("Inspiration", F("inspiration"), RuleSet.DICE),
    "fatigue": ("Fatigue", F("fatigue"), RuleSet.DICE),
    "tokens": ("Tokens", F("daily_tokens") + F("earned_tokens"), RuleSet.TOKEN),
}


class RosterForm(Form):
    """A player can neither filter nor sort by what they may not see. Bad values are left out."""

    q = forms.CharField(required=False, max_length=limits.NAME)
    party = forms.ModelChoiceField(
        Party.objects.order_by("name"), required=False, empty_label="Any party"
    )
    show = forms.ChoiceField(required=False)
    sort = forms.ChoiceField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        campaign, is_gm = self.viewer.campaign, self.viewer.is_gm
        below_cap = Q(status=Status.ACTIVE, advancement__lt=campaign.advancement_cap)
        groups = {
            "": ("Current", ~Q(status__in=SHELVED)),
            **({"below-cap": ("Below the cap", below_cap)} if campaign.dice_rules else {}),
            **{status.value: (status.label, Q(status=status)) for status in Status},
            "all": ("Everybody", Q()),
        }
        self.groups = groups if is_gm else {"": groups["all"]}
        self.columns = {
            key: label
            for key, (label, _, rules) in SORTS.items()
            if key == "name" or is_gm and campaign.plays(rules)
        }
        fields: Any = self.fields
        fields["show"].choices = [(key, label) for key, (label, _) in self.groups.items()]
        fields["sort"].choices = [(sign + key, key) for key in self.columns for sign in ("", "-")]
        self.is_valid()
        self.order = self.cleaned_data.get("sort") or "name"

    def characters(self) -> QuerySet[Character]:
        data = self.cleaned_data
        found = Character.visible_to(self.viewer).filter(self.groups[data.get("show", "")][1])
        if sought := data.get("q"):
            by_player = Q(player__name__icontains=sought) if self.viewer.is_gm else Q()
            found = found.filter(Q(name__icontains=sought) | by_player)
        if party := data.get("party"):
            found = found.filter(parties=party)
        if self.order == "name":
            return found.order_by(Lower("name"), "id")
        key = SORTS[self.order.lstrip("-")][1]
        direction = key.desc if self.order.startswith("-") else key.asc
        return found.order_by(direction(nulls_last=True), Lower("name"), "id")
