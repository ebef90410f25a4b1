from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q, QuerySet

from campaign import limits
from campaign.models.accounts import User
from campaign.models.campaigns import Campaign
from campaign.models.rows import CampaignRow
from campaign.prepared import prepared

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class Role(models.TextChoices):
    OWNER = "owner", "Owner"
    GM = "gm", "GM"
    PLAYER = "player", "Player"


class Member(CampaignRow):
    """A seat in a campaign. It outlives its user, since history points at it."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    name = models.CharField(max_length=limits.NAME)
    role = models.CharField(max_length=10, choices=Role.choices, default=Role.PLAYER)
    external_id = models.CharField(max_length=limits.NAME, blank=True)
    removed = models.BooleanField(default=False)
    # When somebody else last removed them: no invite from before then lets them back in.
    expelled_at = models.DateTimeField(null=True)
    # The number of the latest event when they last opened their inbox.
    inbox_seen = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role != Role.PLAYER

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER

    @property
    def governed_roles(self) -> list[str]:
        """The roles of those whom they may invite, edit and remove."""
        if self.removed or not self.is_gm:
            return []
        return list(Role.values) if self.is_owner else [Role.PLAYER]

    def governs(self, other: "Member") -> bool:
        return other.role in self.governed_roles

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q(removed=False)

    @staticmethod
    def present(campaign: Campaign, member_id: int) -> "Member":
        """A member who hasn't been removed, or a 404."""
        member = _present(campaign, member_id).one()
        member.campaign = campaign
        return member


@prepared
def _present(campaign: Campaign, member_id: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign, pk=member_id, removed=False)
