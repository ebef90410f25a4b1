from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q

from campaign.event_types import EVENT_TYPES, EventType, SeenBy
from campaign.models.audiences import Audience
from campaign.models.campaigns import Campaign
from campaign.models.members import Member
from campaign.models.rows import CampaignRow

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class Event(CampaignRow):
    """An entry in a campaign's log. Its JSON holds names and numbers, never row ids."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveBigIntegerField()
    type = models.CharField(max_length=40)
    day = models.PositiveIntegerField()
    at = models.DateTimeField()
    # Nobody, when the schedule did it.
    actor = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+", db_index=False)
    # The GM whose token acted on the actor's behalf.
    agent = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+", db_index=False)
    seen_by = models.CharField(max_length=10, choices=SeenBy.choices)
    character = models.ForeignKey(
        "characters.Character", models.RESTRICT, null=True, related_name="+", db_index=False
    )
    audience = models.ForeignKey(
        Audience, models.RESTRICT, null=True, related_name="events", db_index=False
    )
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    secrets = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    undoes = models.OneToOneField("self", models.RESTRICT, null=True, related_name="undone_by")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="event_numbers")]
        indexes = [
            models.Index(fields=["character", "number"], name="events_by_character"),
            models.Index(fields=["audience", "number"], name="events_by_audience"),
            models.Index(fields=["campaign", "day", "number"], name="events_by_day"),
            models.Index(fields=["campaign", "type", "number"], name="events_by_type"),
            models.Index(fields=["campaign", "seen_by", "number"], name="events_by_reach"),
        ]

    @property
    def kind(self) -> EventType:
        return EVENT_TYPES[self.type]

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return reduce(or_, cls.ways_to_see(viewer))

    @staticmethod
    def ways_to_see(viewer: "Viewer") -> list[Q]:
        """A player's events, in parts that can each be read by an index."""
        own = [Q(seen_by=SeenBy.CHARACTER, character_id=each) for each in viewer.character_ids]
        shared = Q(campaign_id=viewer.campaign.id)
        return [
            shared & Q(seen_by=SeenBy.EVERYBODY),
            shared & Q(seen_by=SeenBy.AUDIENCE) & Audience.admitting(viewer),
            *own,
        ]

    def is_visible_to(self, viewer: "Viewer") -> bool:
        """`visible_to`, for one event and many viewers, which a query each would make slow."""
        if viewer.is_gm or self.seen_by == SeenBy.EVERYBODY:
            return True
        if self.seen_by == SeenBy.AUDIENCE:
            return self.audience is not None and self.audience.admits(viewer)
        return self.seen_by == SeenBy.CHARACTER and self.character_id in viewer.character_ids

    def data_for(self, viewer: "Viewer") -> dict[str, Any]:
        """What the viewer may read of it; a key that they may not is null."""
        if viewer.is_gm:
            return {**self.data, **self.secrets}
        withheld = self.audience.withheld if self.audience else ()
        return {key: None if key in withheld else value for key, value in self.data.items()}

    def text_for(self, viewer: "Viewer") -> str:
        return self.kind.say(self.data_for(viewer))
