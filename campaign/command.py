"""A write in progress: what every service is given."""
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import BigIntegerField, F, Model, QuerySet, Value, Window
from django.db.models.functions import RowNumber
from django.db.models.functions.comparison import JSONObject

from campaign.batches import insert, insert_from
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.audiences import Audience
from campaign.models.campaigns import Campaign, new_edition
from campaign.models.events import Event
from campaign.prepared import prepared
from campaign.viewer import Viewer


@dataclass
class Command:
    """While it lasts the campaign is locked, so whatever is read now is current."""

    viewer: Viewer
    now: datetime
    # The live regions that its events have outdated so far.
    topics: set[str] = field(default_factory=set)
    # The event that the next one to be logged undoes.
    undoing: Event | None = None

    @property
    def campaign(self) -> Campaign:
        return self.viewer.campaign

    def log(self, kind: EventType, /, **details: Any) -> Event:
        """Append an event; takes what `draft` takes."""
        event = self.draft(kind, **details)
        insert([event])
        return event

    def draft(
        self,
        kind: EventType,
        /,
        *,
        character: Model | None = None,
        audience: Audience | None = None,
        seen_by: SeenBy | None = None,
        secrets: Data | None = None,
        **data: Any,
    ) -> Event:
        """A numbered event, for the caller to insert. The character's name joins its data."""
        self.campaign.last_event += 1
        self.topics |= kind.outdates
        undoes, self.undoing = self.undoing, None
        return Event(
            campaign=self.campaign,
            number=self.campaign.last_event,
            type=kind.name,
            day=self.campaign.day,
            at=self.now,
            actor=self.viewer.member,
            agent=self.viewer.agent,
            seen_by=seen_by or kind.seen_by,
            character_id=character.pk if character else None,
            audience=audience,
            data={"character": str(character), **data} if character else data,
            secrets=secrets or {},
            undoes=undoes,
        )

    def log_each(self, kind: EventType, rows: QuerySet[Any], /, **data: Any) -> int:
        """Append an event about each row's `character`, inside the database. Returns how many."""
        count = insert_from(
            Event,
            rows,
            campaign_id=Value(self.campaign.id),
            number=Window(RowNumber(), order_by=F("pk").asc()) + self.campaign.last_event,
            type=Value(kind.name),
            day=Value(self.campaign.day),
            at=Value(self.now),
            actor_id=Value(self.viewer.member and self.viewer.member.id, BigIntegerField()),
            agent_id=Value(self.viewer.agent and self.viewer.agent.id, BigIntegerField()),
            seen_by=Value(kind.seen_by.value),
            character_id=F("character_id"),
            data=JSONObject(character=F("character__name"), **data),
            secrets=JSONObject(),
        )
        self.campaign.last_event += count
        if count:
            self.topics |= kind.outdates
        return count

    def wake_at(self, moment: datetime) -> None:
        """Have the `DUE_WORK` steps run at that moment."""
        self.campaign.work_due_at = min(moment, self.campaign.work_due_at or moment)

    def new_edition(self) -> None:
        """Call straight after changing definitions, before anything reads them again."""
        self.campaign.edition = new_edition()


@prepared
def _lock(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id)


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction that holds the campaign's row, and saves what was changed on it."""
    with transaction.atomic():
        campaign = _lock(campaign_id).one()
        columns = [column.attname for column in Campaign._meta.fields]
        before = {column: getattr(campaign, column) for column in columns}
        yield campaign
        campaign.due_at = min(
            filter(None, [campaign.next_day_end, campaign.work_due_at]), default=None
        )
        campaign.save(update_fields=[c for c in columns if getattr(campaign, c) != before[c]])
