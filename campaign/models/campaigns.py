import datetime
import secrets

from django.db import models
from django.utils import timezone

from campaign import limits
from campaign.models.fields import small_number


class RuleSet(models.TextChoices):
    """The values name the campaign's two switches."""

    TOKEN = "token_rules", "token rules"
    DICE = "dice_rules", "dice rules"


class DayMode(models.TextChoices):
    SCHEDULED = "scheduled", "At a set time"
    MANUAL = "manual", "When a GM ends it"


def new_edition() -> str:
    # Random rather than counted, so that an edition that was rolled back never recurs.
    return secrets.token_hex(8)


class Campaign(models.Model):
    """Its row is the lock that every write takes; the write wrapper saves it."""

    name = models.CharField(max_length=limits.NAME)
    token_rules = models.BooleanField(default=True)
    dice_rules = models.BooleanField(default=True)

    characters_per_player = models.PositiveIntegerField(default=1, validators=small_number(1))
    attribute_focus_allowance = models.PositiveIntegerField(default=2, validators=small_number())
    perk_level_allowance = models.PositiveIntegerField(default=5, validators=small_number())
    earned_tokens_expire = models.BooleanField(default=False)
    wealth_perk = models.ForeignKey(
        "characters.Perk", models.RESTRICT, null=True, blank=True, related_name="+"
    )
    advancement_cap = models.PositiveIntegerField(default=1, validators=small_number(1))
    players_enter_dice = models.BooleanField(default=False)
    self_serve_by_default = models.BooleanField(default=False)

    day = models.PositiveIntegerField(default=1)
    day_mode = models.CharField(max_length=10, choices=DayMode.choices, default=DayMode.MANUAL)
    day_ends_at = models.TimeField(default=datetime.time(4))
    time_zone = models.CharField(max_length=64, default="UTC")
    paused = models.BooleanField(default=False)
    day_began_at = models.DateTimeField(default=timezone.now)
    next_day_end = models.DateTimeField(null=True)
    # May be early, when the work was done by hand meanwhile; it is never late.
    work_due_at = models.DateTimeField(null=True)
    # The earlier of the two above.
    due_at = models.DateTimeField(null=True, db_index=True)

    last_event = models.PositiveBigIntegerField(default=0)
    # Changes whenever a definition does; see `campaign.editions`.
    edition = models.CharField(max_length=16, default=new_edition)
    revision = models.PositiveIntegerField(default=1)

    def __str__(self) -> str:
        return self.name

    def plays(self, rules: RuleSet | None) -> bool:
        return rules is None or bool(getattr(self, rules.value))

    def is_overdue(self, now: datetime.datetime) -> bool:
        return self.due_at is not None and self.due_at <= now
