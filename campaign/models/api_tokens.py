import hashlib
import secrets
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q

from campaign import limits
from campaign.models.members import Member
from campaign.models.rows import CampaignRow

if TYPE_CHECKING:
    from campaign.viewer import Viewer


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest_of(secret: str) -> str:
    # Secrets are random and long, so a fast hash is as good as a slow one.
    return hashlib.sha256(secret.encode()).hexdigest()


class ApiToken(CampaignRow):
    member = models.ForeignKey(Member, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=limits.NAME)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    last_used_at = models.DateTimeField(null=True)
    revoked = models.BooleanField(default=False)

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q(member=viewer.member)
