from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q

from campaign.models.rows import CampaignRow

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class Audience(CampaignRow):
    """Whose a clock or a check is, and what is kept from them.

    Events point at it too, so the history of a thing always has the thing's present secrecy.
    """

    everybody = models.BooleanField(default=True)
    party = models.ForeignKey("characters.Party", models.RESTRICT, null=True, related_name="+")
    characters = models.ManyToManyField("characters.Character", related_name="+")
    hidden = models.BooleanField(default=False)
    # The keys of event data that only GMs may read at present.
    withheld = models.JSONField(default=list)

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return cls.admitting(viewer, through="")

    @classmethod
    def admitting(cls, viewer: "Viewer", *, through: str = "audience__") -> Q:
        """A filter for the rows whose audience, reached by `through`, lets the viewer see them."""
        named = cls.characters.through.objects.filter(character_id__in=viewer.character_ids)
        return Q(**{f"{through}hidden": False}) & (
            Q(**{f"{through}everybody": True})
            | Q(**{f"{through}party_id__in": viewer.party_ids})
            | Q(**{f"{through}id__in": named.values("audience_id")})
        )

    def admits(self, viewer: "Viewer") -> bool:
        """`admitting`, for a row in memory. Prefetch `characters` to ask for many viewers."""
        return not self.hidden and (
            self.everybody
            or self.party_id in viewer.party_ids
            or any(named.id in viewer.character_ids for named in self.characters.all())
        )
