from typing import TYPE_CHECKING

from django.db import models
from django.db.models import F, Q

from campaign import limits
from campaign.models.audiences import Audience
from campaign.models.events import Event
from campaign.models.fields import between, small_number
from campaign.models.rows import CampaignRow
from characters.models.characters import Character
from characters.models.constellations import Unlock

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class ClockStatus(models.TextChoices):
    OPEN = "open", "Open"
    COMPLETE = "complete", "Complete"
    ARCHIVED = "archived", "Archived"


class Clock(CampaignRow):
    """Show its DC and fill only through `dc_for` and `filled_for`."""

    audience = models.OneToOneField(Audience, models.RESTRICT, related_name="clock")
    title = models.CharField(max_length=limits.NAME)
    segments = models.PositiveIntegerField(validators=between(1, limits.SEGMENTS))
    dc = models.PositiveIntegerField("DC", validators=between(1, limits.DC))
    # Empty allows any.
    skill_scores = models.JSONField(default=list, blank=True)
    skills = models.ManyToManyField(Unlock, blank=True, related_name="+")
    dc_hidden = models.BooleanField(default=False)
    progress_hidden = models.BooleanField(default=False)
    self_serve = models.BooleanField(default=False)
    rolls_per_day = models.PositiveIntegerField(
        default=1,
        null=True,
        blank=True,
        validators=small_number(1),
        help_text="For each character, on a self-serve clock. Empty means no limit.",
    )
    notes = models.TextField(max_length=limits.TEXT, blank=True)

    filled = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=10, choices=ClockStatus.choices, default=ClockStatus.OPEN)
    position = models.PositiveBigIntegerField(default=0, help_text="The highest is listed first.")
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [
            models.CheckConstraint(check=Q(filled__lte=F("segments")), name="clock_never_overfull")
        ]
        indexes = [models.Index(fields=["campaign", "status", "position"], name="clock_board")]

    def __str__(self) -> str:
        return self.title

    @property
    def is_open(self) -> bool:
        return self.status == ClockStatus.OPEN

    @property
    def status_by_fill(self) -> ClockStatus:
        return ClockStatus.COMPLETE if self.filled == self.segments else ClockStatus.OPEN

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Audience.admitting(viewer)

    def dc_for(self, viewer: "Viewer") -> int | None:
        return self.dc if viewer.is_gm or not (self.dc_hidden or self.progress_hidden) else None

    def filled_for(self, viewer: "Viewer") -> int | None:
        return self.filled if viewer.is_gm or not self.progress_hidden else None


class HelpOffer(CampaignRow):
    """It stands until it is withdrawn."""

    clock = models.ForeignKey(Clock, models.RESTRICT, related_name="offers")
    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")
    helper = models.ForeignKey(Character, models.RESTRICT, related_name="+")
    character = models.ForeignKey(Character, models.RESTRICT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["clock", "character", "helper"], name="one_help_offer")
        ]

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Audience.admitting(viewer, through="clock__audience__")
