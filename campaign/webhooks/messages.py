"""What a webhook has yet to send, whatever its format."""
import json
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaign.event_kinds import types_of
from campaign.models.events import Event
from campaign.models.webhooks import Webhook
from campaign.services.history import log_of


@dataclass(frozen=True)
class Message:
    payload: dict[str, Any]
    # The events that it tells of, oldest first. A test has none.
    events: list[Event]

    @property
    def body(self) -> bytes:
        return json.dumps(self.payload, separators=(",", ":")).encode()

    @property
    def summary(self) -> str:
        if not self.events:
            return "Test message"
        first, *others = self.events
        return f"#{first.number} {first.type}" + (f" and {len(others)} more" if others else "")


def subscribed(webhook: Webhook) -> QuerySet[Event]:
    """The events of its kinds that its audience may see now, oldest first."""
    return log_of(webhook.viewer()).filter(type__in=types_of(webhook.kinds)).order_by("number")


def backlog(webhook: Webhook) -> QuerySet[Event]:
    return subscribed(webhook).filter(number__gt=webhook.cursor)


def greeting(webhook: Webhook) -> str:
    return f"This is a test from Daybook. News of {webhook.campaign} will arrive here."
