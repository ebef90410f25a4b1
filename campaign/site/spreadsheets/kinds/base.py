"""What every kind of spreadsheet does."""
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from campaign import batches
from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.models.definitions import Definition
from campaign.models.events import Event
from campaign.services.editing import apply_edits
from campaign.site.spreadsheets.columns import Column
from campaign.site.spreadsheets.plans import Plan, Values
from campaign.site.spreadsheets.reading import Source
from campaign.site.spreadsheets.tables import Row, Table, find_table
from campaign.site.spreadsheets.writing import download
from campaign.viewer import Viewer


class Spreadsheet(ABC):
    """One kind of spreadsheet, for a GM. An instance makes one plan, which it can then apply."""

    slug: ClassVar[str]
    title: ClassVar[str]
    lead: ClassVar[str]
    rules: ClassVar[RuleSet | None] = None

    def __init__(self, viewer: Viewer) -> None:
        viewer.require_gm(self.rules)
        self.viewer, self.campaign = viewer, viewer.campaign

    @abstractmethod
    def all_columns(self) -> list[Column]:
        ...

    @abstractmethod
    def stored(self) -> Iterable[Values]:
        """What the campaign holds now, by the columns' keys."""

    @abstractmethod
    def prepare(self, plan: Plan) -> None:
        """Check every row, and work out its change in memory."""

    @abstractmethod
    def apply(self, command: Command, event: Event) -> None:
        """Write what was prepared under the same lock."""

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {each.key: each for each in self.all_columns() if self.campaign.plays(each.rules)}

    def export(self, format: str) -> StreamingHttpResponse:
        return self._download(f"{self.campaign} {self.title}", self.stored(), format)

    def template(self, format: str) -> StreamingHttpResponse:
        """Only headings, since an example row that was left in would be imported."""
        return self._download(f"{self.title} template", [], format)

    def table_in(self, source: Source) -> Table:
        return find_table(source, list(self.columns.values()), self.title)

    def plan(self, table: Table) -> Plan:
        plan = Plan(table, self.columns)
        self.prepare(plan)
        return plan

    def _download(self, name: str, stored: Iterable[Values], format: str) -> StreamingHttpResponse:
        columns = [column for column in self.columns.values() if column.exported]
        rows = ([column.cell(values[column.key]) for column in columns] for values in stored)
        return download(name, [column.heading for column in columns], rows, format)


class DefinitionSpreadsheet(Spreadsheet):
    """A list whose entries an import adds or changes, but never archives."""

    model: ClassVar[type[Definition]]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.added: list[Any] = []
        self.changed: list[Any] = []

    def in_use(self) -> QuerySet[Any]:
        return self.model.visible_to(self.viewer).filter(archived=False)

    @abstractmethod
    def values_of(self, entry: Any) -> Values:
        ...

    def stored(self) -> Iterable[Values]:
        return map(self.values_of, self.in_use())

    def stage(self, plan: Plan, row: Row, entry: Any, before: Values | None, after: Values) -> bool:
        """Note an entry that was edited in memory, and say whether that changed it."""
        if after == before:
            plan.unchanged += 1
            return False
        if before is not None:
            apply_edits(entry, {})
        (self.added if before is None else self.changed).append(entry)
        plan.record(row, entry, before, after)
        return True

    def save(self, fields: Sequence[str]) -> None:
        batches.insert(self.added)
        batches.update(self.changed, [*fields, "revision"])


def set_fields(entry: Any, values: Values, fields: Iterable[str]) -> None:
    for field in values.keys() & fields:
        setattr(entry, field, values[field])
