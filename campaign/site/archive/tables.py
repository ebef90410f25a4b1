"""What an archive holds. docs/archives.md says what to do here when a model changes."""
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.apps import apps
from django.db.models import Field, Model, QuerySet

from campaign.models.campaigns import Campaign

FORMAT = "daybook-archive"
SUFFIX = ".daybook"

Row = dict[str, Any]
# step(table, row) changes a row of one version into a row of the next, in place.
UPGRADES: list[Callable[[str, Row], None]] = []

# In the file's order. The names are the format's own, so a model can be renamed or moved.
ARCHIVED = {
    "campaign": "campaign.Campaign",
    "perks": "characters.Perk",
    "core_focuses": "characters.CoreFocus",
    "attributes": "characters.Attribute",
    "constellations": "characters.Constellation",
    "unlocks": "characters.Unlock",
    "coins": "shop.Coin",
    "wealth_levels": "shop.WealthLevel",
    "vendors": "shop.Vendor",
    "items": "shop.Item",
    "members": "campaign.Member",
    "characters": "characters.Character",
    "portraits": "characters.Portrait",
    "attribute_focuses": "characters.Character_attribute_focuses",
    "held_perks": "characters.HeldPerk",
    "hirelings": "characters.Hireling",
    "hireling_skills": "characters.Hireling_skills",
    "parties": "characters.Party",
    "party_characters": "characters.Party_characters",
    "wallets": "shop.Wallet",
    "holdings": "shop.Holding",
    "audiences": "campaign.Audience",
    "audience_characters": "campaign.Audience_characters",
    "days": "campaign.Day",
    "events": "campaign.Event",
    "handovers": "characters.Handover",
    "exp_spends": "characters.ExpSpend",
    "exp_requests": "characters.ExpRequest",
    "bonus_exp": "characters.BonusExp",
    "fatigue_gains": "characters.FatigueGain",
    "checks": "characters.Check",
    "former_terms": "characters.FormerTerms",
    "former_terms_characters": "characters.FormerTerms_characters",
    "attempts": "characters.Attempt",
    "purchases": "shop.Purchase",
    "orders": "shop.Order",
    "order_changes": "shop.OrderChange",
    "clocks": "clocks.Clock",
    "clock_skills": "clocks.Clock_skills",
    "help_offers": "clocks.HelpOffer",
    "rolls": "clocks.Roll",
    "roll_events": "clocks.Roll_events",
    "rollers": "clocks.Roller",
    "clock_changes": "clocks.Change",
    "character_lines": "characters.CharacterLine",
    "wallet_lines": "shop.WalletLine",
    "holding_lines": "shop.HoldingLine",
    "stock_lines": "shop.StockLine",
}
LEFT_OUT = {
    "campaign.User": "Accounts belong to the site.",
    "campaign.Heartbeat": "It belongs to the site.",
    "campaign.ApiToken": "It grants access.",
    "campaign.Invite": "It grants access.",
    "campaign.Display": "It grants access.",
    "campaign.Webhook": "Its address and its secret are credentials.",
    "campaign.WebhookDelivery": "It belongs to a webhook.",
    "campaign.Receipt": "It answers repeats of one site's requests.",
}
# What an import sets, in place of a column that isn't in the file.
SET_ON_ARRIVAL: dict[str, Row] = {
    "campaign": {"paused": True, "next_day_end": None, "due_at": None, "edition": ""},
    "members": {"user": None},
}


def present_version() -> int:
    return 1 + len(UPGRADES)


@dataclass(frozen=True)
class Table:
    name: str
    model: type[Model]

    @cached_property
    def fields(self) -> dict[str, "Field[Any, Any]"]:
        """The file's columns. The first is `id`, which counts the table's rows from 1."""
        absent = {"campaign", *SET_ON_ARRIVAL.get(self.name, ())}
        return {field.name: field for field in self.model._meta.fields if field.name not in absent}

    @cached_property
    def references(self) -> dict[str, str]:
        """The table that each referring column points into."""
        names = {table.model: table.name for table in TABLES.values()}
        return {
            name: names[field.related_model]
            for name, field in self.fields.items()
            if field.related_model
        }

    @cached_property
    def is_referred_to(self) -> bool:
        referrers = (table.references.values() for table in TABLES.values())
        return self.model is Campaign or any(self.name in targets for targets in referrers)


TABLES = {name: Table(name, apps.get_model(label)) for name, label in ARCHIVED.items()}


def path_to_campaign(model: Any) -> str | None:
    """The shortest lookup from the model to its campaign's id. None if it has no campaign."""
    if model is Campaign:
        return "id"
    paths = [
        f"{field.name}__{onward}"
        for field in model._meta.fields
        if field.is_relation and not field.null
        if (onward := path_to_campaign(field.related_model))
    ]
    # Any other way passes fewer rows than the one through the log.
    paths.sort(key=lambda path: (path.count("__"), path.startswith("event")))
    return paths[0] if paths else None


def rows_of(model: type[Model], campaign_id: int) -> QuerySet[Any]:
    return model._base_manager.filter(**{f"{path_to_campaign(model)}": campaign_id})
