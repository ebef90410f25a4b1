"""Where a character's EXP came from, and where it went."""
from django.db import models
from django.db.models import Q

from campaign import limits
from campaign.models.events import Event
from campaign.models.fields import small_number
from characters.models.characters import CharacterRow
from characters.models.constellations import CHANGE, Unlock
from characters.rules.scores import ABILITY_CHOICES


class ExpSpend(CharacterRow):
    """One step of an Ability Score, or one unlock. An unlock is owned while its spend stands."""

    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    # What was bought, as it was called at the time.
    name = models.CharField(max_length=limits.NAME)
    ability = models.CharField(max_length=10, choices=ABILITY_CHOICES, blank=True)
    score = models.PositiveSmallIntegerField(null=True)
    unlock = models.ForeignKey(Unlock, models.RESTRICT, null=True, related_name="+")
    price = models.PositiveIntegerField()
    refunded = models.BooleanField(default=False)
    refund_event = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character", "unlock"], condition=Q(refunded=False), name="owned_once"
            )
        ]


class PetitionStatus(models.TextChoices):
    OPEN = "open", "Waiting for a GM"
    APPROVED = "approved", "Approved"
    DECLINED = "declined", "Declined"
    CANCELLED = "cancelled", "Cancelled"
    TAKEN_BACK = "taken_back", "Taken back"


class Petition(CharacterRow):
    """Something that a player asks for and a GM answers."""

    status = models.CharField(
        max_length=10, choices=PetitionStatus.choices, default=PetitionStatus.OPEN
    )
    submitted_at = models.DateTimeField()
    reply = models.CharField(max_length=limits.REASON, blank=True)
    # The event that gave it its present status, which is the only one that can be undone.
    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")

    class Meta:
        abstract = True

    @property
    def is_open(self) -> bool:
        return self.status == PetitionStatus.OPEN


class ExpRequest(Petition):
    story = models.TextField(max_length=limits.TEXT)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=Q(status="open"), name="one_open_exp_request"
            )
        ]
        indexes = [models.Index(fields=["campaign", "status"], name="exp_requests_by_status")]


class BonusKind(models.TextChoices):
    FLAW = "flaw", "Flaw"
    SCAR = "scar", "Scar"
    OTHER = "other", "Special circumstance"


class BonusExp(Petition):
    """EXP beyond the cap, with its trade-off. It counts only while it is approved."""

    kind = models.CharField(max_length=10, choices=BonusKind.choices, default=BonusKind.FLAW)
    name = models.CharField(max_length=limits.NAME, blank=True)
    amount = models.PositiveIntegerField(validators=small_number(1))
    trade_off = models.TextField(max_length=limits.TEXT)
    speed_change = models.IntegerField(default=0, validators=CHANGE)
    max_ap_change = models.IntegerField(default=0, validators=CHANGE)

    class Meta:
        indexes = [models.Index(fields=["campaign", "status"], name="bonus_exp_by_status")]

    def __str__(self) -> str:
        return self.name or self.get_kind_display()

    @property
    def stands(self) -> bool:
        return self.status == PetitionStatus.APPROVED
