"""The lists that a GM edits: Perks, items, coins and the like."""
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import Q, QuerySet

from campaign import limits
from campaign.models.rows import CampaignRow

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class Definition(CampaignRow):
    archived = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q()

    def namesakes(self) -> QuerySet[Any]:
        """The entries in use that this one couldn't be told from."""
        return type(self)._default_manager.filter(campaign=self.campaign_id, archived=False)


class NamedDefinition(Definition):
    name = models.CharField(max_length=limits.NAME)
    description = models.TextField(max_length=limits.TEXT, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(name__iexact=self.name)
