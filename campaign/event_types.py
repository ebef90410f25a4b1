"""The kinds of thing that happen. Each is declared beside the service that logs it."""
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db import models

Data = Mapping[str, Any]
EVERY_TOPIC = "*"


class SeenBy(models.TextChoices):
    """Who, besides the GMs, sees an event."""

    EVERYBODY = "everybody"
    AUDIENCE = "audience"
    CHARACTER = "character"
    GMS = "gms"


@dataclass(frozen=True)
class EventType:
    name: str
    # A `str.format` template, or a function where keys may be withheld or absent.
    sentence: str | Callable[[Data], str]
    seen_by: SeenBy
    # The live regions that it outdates, separated by spaces.
    topics: str
    # News that a player wants to find in their inbox, when somebody else caused it.
    inbox: bool = False
    # It may change who sees what, so even viewers who can't see it must refetch its topics.
    wakes_everybody: bool = False

    def __post_init__(self) -> None:
        if EVENT_TYPES.setdefault(self.name, self) is not self:
            raise ValueError(f"The event type {self.name} is declared twice.")

    @property
    def outdates(self) -> set[str]:
        """Its own topics, and those of the log and the inbox."""
        return {*self.topics.split(), "log", *["inbox"] * self.inbox}

    def say(self, data: Data) -> str:
        sentence = self.sentence
        text = sentence.format_map(data) if isinstance(sentence, str) else sentence(data)
        return f"{text} Reason: {data['reason']}" if data.get("reason") else text


EVENT_TYPES: dict[str, EventType] = {}
