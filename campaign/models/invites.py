from datetime import datetime
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q, QuerySet

from campaign.models.members import Member, Role
from campaign.models.rows import one
from campaign.models.signed_links import SignedLink
from campaign.refusals import DeadLink

if TYPE_CHECKING:
    from campaign.viewer import Viewer

USUAL_DAYS, MOST_DAYS = 7, 365


class Invite(SignedLink):
    """A link that gives a seat in the campaign, and an account to those who have none."""

    SALT = "invite"

    role = models.CharField(max_length=10, choices=Role.choices, default=Role.PLAYER)
    # A seat with no user, which whoever accepts takes over with its characters.
    seat = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    created_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()
    single_use = models.BooleanField(default=False)
    uses = models.PositiveIntegerField(default=0)

    @property
    def invitee(self) -> str:
        if self.seat:
            return self.seat.name
        if self.role == Role.PLAYER:
            return "one player" if self.single_use else "players"
        return "a GM" if self.role == Role.GM else "an owner"

    @classmethod
    def visible_to(cls, viewer: "Viewer") -> QuerySet["Invite"]:
        # Reading an invite is as good as holding it, so even a GM sees none above their powers.
        roles = viewer.member.governed_roles if viewer.member else []
        return super().visible_to(viewer).filter(role__in=roles)

    @classmethod
    def fetch(cls, viewer: "Viewer", row_id: int, *related: str) -> "Invite":
        # Not a prepared query, which couldn't read the viewer's role.
        return one(cls.visible_to(viewer).select_related("seat", *related), pk=row_id)

    @staticmethod
    def open_at(now: datetime) -> Q:
        return Q(revoked=False, expires_at__gt=now) & (Q(single_use=False) | Q(uses=0))

    @classmethod
    def opened_by(cls, key: str, now: datetime) -> "Invite":
        if (invite_id := cls.id_in(key)) is None:
            raise DeadLink("This isn't a whole invite link. Copy all of it, or ask again.")
        invites = cls.objects.filter(cls.open_at(now)).select_related("campaign", "seat")
        invite = invites.filter(pk=invite_id).first()
        if invite is None or invite.key != key:
            raise DeadLink("This invite is used, expired or revoked. Ask your GM for a new one.")
        return invite
