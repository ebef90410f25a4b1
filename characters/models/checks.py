from datetime import datetime
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q

from campaign import limits
from campaign.models.audiences import Audience
from campaign.models.events import Event
from campaign.models.fields import small_number
from campaign.models.rows import CampaignRow
from characters.models.characters import Character, CharacterRow
from characters.models.parties import Party
from characters.models.traits import Attribute, Perk

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class CheckKind(models.TextChoices):
    ACTION = "action", "Action"
    PERK = "perk", "Perk Check"


class Terms(models.Model):
    """What a GM sets on a check, beside its audience."""

    title = models.CharField(max_length=limits.NAME)
    description = models.TextField(max_length=limits.TEXT, blank=True)
    attribute = models.ForeignKey(
        Attribute, models.RESTRICT, null=True, blank=True, related_name="+"
    )
    perk = models.ForeignKey(Perk, models.RESTRICT, null=True, blank=True, related_name="+")
    difficulty = models.PositiveIntegerField(validators=small_number())
    announced = models.BooleanField(default=False)
    scenery = models.BooleanField(
        default=False, help_text="An Action that players find by its link, and aren't told of."
    )

    class Meta:
        abstract = True


TERMS = [field.name for field in Terms._meta.fields]
# What to fetch with a check.
CHECK_PARTS = ("audience__party", "attribute", "perk")


class Check(CampaignRow, Terms):
    """An Action or a Perk Check."""

    kind = models.CharField(max_length=10, choices=CheckKind.choices, default=CheckKind.ACTION)
    audience = models.OneToOneField(Audience, models.RESTRICT, related_name="+")
    day = models.PositiveIntegerField()
    closed = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=1)
    # Goes up when a total that failed might no longer: with the difficulty, or what is tested.
    version = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = [models.Index(fields=["campaign", "closed", "scenery"], name="open_checks")]

    def __str__(self) -> str:
        return self.title

    @property
    def is_action(self) -> bool:
        return self.kind == CheckKind.ACTION

    @property
    def subject(self) -> Attribute | Perk | None:
        return self.attribute if self.is_action else self.perk

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Audience.admitting(viewer)

    def difficulty_for(self, viewer: "Viewer") -> int | None:
        return self.difficulty if self.announced or viewer.is_gm else None


class FormerTerms(CampaignRow, Terms):
    """A check as it stood before an edit, which an undo brings back."""

    called = models.ForeignKey(Check, models.RESTRICT, related_name="+")
    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    party = models.ForeignKey(Party, models.RESTRICT, null=True, related_name="+")
    characters = models.ManyToManyField(Character, related_name="+")
    restored = models.BooleanField(default=False)


class Attempt(CharacterRow):
    # Not `check`, which is a method of every model.
    called = models.ForeignKey(Check, models.RESTRICT, related_name="attempts")
    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    day = models.PositiveIntegerField()
    at = models.DateTimeField()
    version = models.PositiveIntegerField()
    difficulty = models.PositiveIntegerField()
    score = models.PositiveIntegerField()
    tokens = models.PositiveIntegerField(default=0, validators=small_number())
    success = models.BooleanField()
    locked_until = models.DateTimeField(null=True)
    # The events by which a GM lifted its lockout, or let the character start afresh.
    lifting = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")
    reopening = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")
    # The character's last at this check, of those not undone.
    is_latest = models.BooleanField(default=True)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["called", "character"], condition=Q(is_latest=True), name="one_latest_try"
            )
        ]

    @property
    def total(self) -> int:
        return self.score + self.tokens

    def is_locked(self, now: datetime) -> bool:
        return self.locked_until is not None and now < self.locked_until
