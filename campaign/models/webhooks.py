from datetime import datetime
from urllib.parse import urlsplit

from django.db import models

from campaign import limits
from campaign.models.members import Member
from campaign.models.rows import CampaignRow
from campaign.viewer import Viewer


class WebhookFormat(models.TextChoices):
    DISCORD = "discord", "Discord"
    GENERIC = "generic", "Signed JSON"


class WebhookAudience(models.TextChoices):
    EVERYBODY = "everybody", "Every player"
    PARTY = "party", "One party"
    GMS = "gms", "The GMs"


class WebhookState(models.TextChoices):
    ACTIVE = "active", "On"
    PAUSED = "paused", "Paused"
    # The receiver said that the address no longer exists.
    GONE = "gone", "Stopped"


class Webhook(CampaignRow):
    """An address to which the log is posted. Its `url` and `secret` are both passwords."""

    name = models.CharField(max_length=limits.NAME)
    format = models.CharField(max_length=10, choices=WebhookFormat.choices)
    url = models.TextField()
    # Signs generic messages, so it can't be stored hashed.
    secret = models.CharField(max_length=60, blank=True)
    audience = models.CharField(
        max_length=10, choices=WebhookAudience.choices, default=WebhookAudience.EVERYBODY
    )
    party = models.ForeignKey(
        "characters.Party", models.RESTRICT, null=True, blank=True, related_name="+"
    )
    kinds = models.JSONField(default=list)
    # The GM who last gave it an address or resumed it. It posts only while they are a GM.
    keeper = models.ForeignKey(Member, models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField(default=1)

    state = models.CharField(
        max_length=10, choices=WebhookState.choices, default=WebhookState.ACTIVE
    )
    pause_reason = models.CharField(max_length=limits.REASON, blank=True)
    # The number of the latest event that was delivered or passed over.
    cursor = models.PositiveBigIntegerField()
    test_asked_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    # Our own back-off, which a GM can cut short.
    retry_at = models.DateTimeField(null=True)
    # A sender is at work, or the receiver asked us to wait: nobody may send before this.
    held_until = models.DateTimeField(null=True)

    @property
    def host(self) -> str:
        """All of the address that is ever shown."""
        return urlsplit(self.url).hostname or ""

    @property
    def is_active(self) -> bool:
        return self.state == WebhookState.ACTIVE

    @property
    def needs_new_url(self) -> bool:
        """Discord bans servers that keep calling a deleted webhook."""
        return self.state == WebhookState.GONE and self.format == WebhookFormat.DISCORD

    @property
    def next_try_at(self) -> datetime | None:
        return self.retry_at if self.is_active else None

    def forget_failures(self) -> None:
        self.failures, self.failing_since, self.retry_at = 0, None, None

    def viewer(self) -> Viewer:
        is_gm = self.audience == WebhookAudience.GMS
        return Viewer(self.campaign, is_gm=is_gm, read_only=True, party_id=self.party_id)


class WebhookDelivery(CampaignRow):
    """One try at sending a message. Only a webhook's latest few are kept."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    at = models.DateTimeField()
    summary = models.CharField(max_length=limits.NAME)
    delivered = models.BooleanField()
    status = models.PositiveIntegerField(null=True, help_text="The answer's HTTP status, if any.")
    result = models.CharField(max_length=limits.REASON)
