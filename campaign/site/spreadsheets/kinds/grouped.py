"""Lists whose entries are named within a group: a vendor's items, a constellation's stars."""
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Lower

from campaign import batches
from campaign.models.definitions import NamedDefinition
from campaign.site.spreadsheets.kinds.base import DefinitionSpreadsheet
from campaign.site.spreadsheets.names import Names, folded
from campaign.site.spreadsheets.plans import Plan, Values
from campaign.site.spreadsheets.tables import Row
from campaign.viewer import Viewer


class Match(NamedTuple):
    """A row whose cells could be read, with the entry that it is about."""

    row: Row
    values: Values
    entry: Any
    # None for a new entry.
    before: Values | None


class GroupedSpreadsheet(DefinitionSpreadsheet):
    # The entries' foreign key, which is also the key of a column.
    group_key: ClassVar[str]
    group_model: ClassVar[type[NamedDefinition]]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self.new_groups: list[Any] = []
        noun = str(self.model._meta.verbose_name)
        # By `id()` of the group, since an unsaved one can't be hashed.
        self._members: dict[int, Names[Any]] = defaultdict(lambda: Names(noun))

    @abstractmethod
    def kind_of_new_group(self, values: Values) -> str:
        ...

    def in_use(self) -> QuerySet[Any]:
        entries = super().in_use().filter(**{f"{self.group_key}__archived": False})
        return entries.order_by(Lower(f"{self.group_key}__name"), "id")

    @cached_property
    def groups(self) -> dict[int, Any]:
        return self.group_model.visible_to(self.viewer).filter(archived=False).in_bulk()

    @cached_property
    def entries(self) -> list[Any]:
        entries = list(self.in_use())
        for entry in entries:
            group = self.groups[getattr(entry, f"{self.group_key}_id")]
            setattr(entry, self.group_key, group)
            self.members_of(group).add(entry.name, entry)
        return entries

    def members_of(self, group: Any) -> Names[Any]:
        return self._members[id(group)]

    def stored(self) -> Iterator[Values]:
        return map(self.values_of, self.entries)

    def matches(self, plan: Plan) -> Iterator[Match]:
        key = self.group_key
        stored = {entry.id: self.values_of(entry) for entry in self.entries}
        groups = Names(str(self.group_model._meta.verbose_name), self.groups.values())
        for row in plan.rows():
            group = plan.look_up(row, key, groups.find)
            entry = group and plan.look_up(row, "name", self.members_of(group).find)
            before = stored.get(entry.id) if entry else None
            values = plan.read(row, before)
            identity = entry.id if before else self.identity(row, "name")
            is_repeat = row.cells["name"] and not plan.is_first(row, "name", identity)
            if values is None or is_repeat:
                continue
            if group is None:
                group = self._new_group(plan, row, values)
                groups.add(group.name, group)
            if entry is None:
                entry = self.model(campaign=self.campaign, **{"name": values["name"], key: group})
                self.members_of(group).add(values["name"], entry)
            yield Match(row, values, entry, before)

    def identity(self, row: Row, key: str) -> tuple[str, str]:
        """Stands for the new entry that this cell of the row names."""
        return folded(row.cells[self.group_key]), folded(row.cells[key])

    def save_groups(self) -> None:
        batches.insert(self.new_groups)
        for entry in self.added:
            # Assigning it again picks up the id that it has only now.
            setattr(entry, self.group_key, getattr(entry, self.group_key))

    def _new_group(self, plan: Plan, row: Row, values: Values) -> Any:
        fields = {"name": values[self.group_key], "kind": self.kind_of_new_group(values)}
        group = self.group_model(campaign=self.campaign, **fields)
        self.new_groups.append(group)
        # Where no column gives the kind, the preview must still say which was inferred.
        inferred = "" if "kind" in self.columns else str(fields["kind"])
        plan.record(row, group, after={"kind": fields["kind"]}, kind=inferred)
        return group
