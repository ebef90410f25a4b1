from functools import cached_property
from typing import TYPE_CHECKING, TypedDict

from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign import limits
from campaign.models.audiences import Audience
from campaign.models.events import Event
from campaign.models.rows import CampaignRow
from campaign.prepared import prepared
from characters.models.characters import Character
from characters.models.hirelings import Hireling
from characters.rules.scores import ABILITY_CHOICES, SKILL_SCORE_CHOICES
from clocks.models.clocks import Clock
from clocks.rules.outcomes import OUTCOME_CHOICES

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class RollStatus(models.TextChoices):
    WAITING = "waiting", "Waiting"
    OPEN = "open", "Open"
    RESOLVED = "resolved", "Resolved"
    LAPSED = "lapsed", "Lapsed"
    VOID = "void", "Void"


UNSETTLED = (RollStatus.WAITING, RollStatus.OPEN)


class Grant(models.TextChoices):
    """Where the Inspiration for a Critical's witnesses stands."""

    OFFERED = "offered"
    GRANTED = "granted"
    DISMISSED = "dismissed"


class Die(TypedDict):
    face: int
    entered: bool
    # The name of whoever spent Inspiration on it.
    paid_by: str | None
    undone: bool
    event_number: int


class Roll(CampaignRow):
    """One roll by one character or a group. Show it only as a `SeenRoll`."""

    # None for a plain ability roll.
    clock = models.ForeignKey(Clock, models.RESTRICT, null=True, related_name="rolls")
    skill_score = models.CharField(max_length=10, choices=SKILL_SCORE_CHOICES, blank=True)
    ability = models.CharField(max_length=10, choices=ABILITY_CHOICES, blank=True)
    day = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=RollStatus.choices, default=RollStatus.WAITING)
    # The log's length when its last member rolled, and then when it resolved. It orders rolls.
    turn = models.PositiveBigIntegerField(null=True)
    # When it resolves by itself.
    due_at = models.DateTimeField(null=True)
    grant = models.CharField(max_length=10, choices=Grant.choices, blank=True)
    # As they were at its resolution.
    dc = models.PositiveIntegerField(null=True)
    outcome = models.CharField(max_length=12, choices=OUTCOME_CHOICES, blank=True)
    change = models.IntegerField(null=True)
    fatigue = models.BooleanField(default=False)
    events = models.ManyToManyField(Event, related_name="+")

    class Meta:
        indexes = [
            # It holds all that orders the GM's queue, or SQLite reads every roll of the campaign.
            models.Index(fields=["campaign", "status", "due_at", "turn"], name="rolls_by_status"),
            models.Index(fields=["campaign", "grant"], name="rolls_by_grant"),
            models.Index(fields=["clock", "day"], name="rolls_by_day"),
        ]

    @classmethod
    def unsettled_in(cls, campaign_id: int) -> "models.QuerySet[Roll]":
        """The few to start a search from, as a character's own rolls pile up over the years."""
        return cls.objects.filter(campaign_id=campaign_id, status__in=UNSETTLED)

    @property
    def score_name(self) -> str:
        return (self.skill_score or self.ability).title()

    @property
    def needs_no_gm(self) -> bool:
        return self.clock is None or self.clock.self_serve

    @cached_property
    def group(self) -> list["Roller"]:
        """Those who haven't been dropped."""
        return _group_of(self)

    @classmethod
    def in_the_open(cls, viewer: "Viewer", *, through: str = "") -> Q:
        """A filter for the rolls that a player sees whole, rather than only their part in."""
        plain = Q(**{f"{through}clock": None})
        return plain | Audience.admitting(viewer, through=f"{through}clock__audience__")

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        own = Roller.objects.filter(roll=OuterRef("pk"), character__in=viewer.character_ids)
        return cls.in_the_open(viewer) | Q(Exists(own))


class Roller(models.Model):
    """One character's part in a roll. Its numbers are fixed when its die is cast."""

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="rollers", db_index=False)
    character = models.ForeignKey(Character, models.RESTRICT, related_name="+", db_index=False)
    helper = models.ForeignKey(Character, models.RESTRICT, null=True, related_name="+")
    hireling = models.ForeignKey(Hireling, models.RESTRICT, null=True, related_name="+")
    helper_name = models.CharField(max_length=limits.NAME, blank=True)
    swap = models.CharField(max_length=10, choices=ABILITY_CHOICES, blank=True)
    # The character's own, kept so that a GM's change of helper starts from them.
    ability_scores = models.JSONField(default=dict)
    score = models.PositiveIntegerField(default=0)
    # Lists of `Bonus` and of `Die`.
    bonuses = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    asks_reroll = models.BooleanField(default=False)
    dropped = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["roll", "character"], name="one_die_each")]
        indexes = [models.Index(fields=["character", "roll"], name="rollers_by_character")]

    @property
    def die(self) -> Die:
        """The die that stands."""
        standing: list[Die] = [die for die in self.dice if not die["undone"]]
        return standing[-1]

    @property
    def modifier(self) -> int:
        return self.score + sum(int(each["bonus"]) for each in self.bonuses)

    @property
    def total(self) -> int:
        return self.die["face"] + self.modifier


@prepared
def _group_of(roll: Roll) -> QuerySet[Roller]:
    rollers = Roller.objects.filter(roll=roll, dropped=False)
    return rollers.select_related("character").order_by("id")
