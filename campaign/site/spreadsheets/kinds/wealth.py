"""The Wealth table."""
from typing import Any

from django.db.models import QuerySet

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.site.spreadsheets.columns import Column, field_column, money_column
from campaign.site.spreadsheets.kinds.base import DefinitionSpreadsheet
from campaign.site.spreadsheets.plans import Plan, Values
from shop.models.money import WealthLevel


class WealthSpreadsheet(DefinitionSpreadsheet):
    slug = "wealth"
    title = "Wealth table"
    lead = "The daily income at each level of Wealth. Changes take effect the next day."
    rules = RuleSet.TOKEN
    model = WealthLevel

    def all_columns(self) -> list[Column]:
        return [
            field_column(
                WealthLevel,
                "level",
                "Level",
                "A level of the Wealth Perk, from 0.",
                required=True,
                aliases="wealth, wealth level",
            ),
            money_column(
                self.campaign,
                "income",
                "Income",
                "For one day, in coins.",
                required=True,
                aliases="daily income, income per day",
            ),
        ]

    def in_use(self) -> QuerySet[Any]:
        return super().in_use().order_by("level")

    def values_of(self, entry: WealthLevel) -> Values:
        return {"level": entry.level, "income": entry.income}

    def prepare(self, plan: Plan) -> None:
        levels = {entry.level: entry for entry in self.in_use()}
        for row in plan.rows():
            values = plan.read(row)
            if values is None or not plan.is_first(row, "level", values["level"]):
                continue
            entry = levels.get(values["level"]) or WealthLevel(campaign=self.campaign, **values)
            before = self.values_of(entry) if entry.pk else None
            entry.income = values["income"]
            self.stage(plan, row, entry, before, values)

    def apply(self, command: Command, event: Event) -> None:
        self.save(["income"])
