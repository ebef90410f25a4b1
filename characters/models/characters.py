from typing import TYPE_CHECKING

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower

from campaign import limits
from campaign.models.events import Event
from campaign.models.fields import between, small_number
from campaign.models.ledger import Line, balance_constraints
from campaign.models.members import Member
from campaign.models.rows import CampaignRow
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.rules.exp import exp_at
from characters.rules.scores import ABILITIES, HIGHEST_SCORE, LOWEST_SCORE

if TYPE_CHECKING:
    from campaign.viewer import Viewer

BALANCES = {
    "unspent_exp": "EXP",
    "daily_tokens": "daily tokens",
    "earned_tokens": "earned tokens",
    "inspiration": "Inspiration",
    "fatigue": "Fatigue",
}


class Status(models.TextChoices):
    PENDING = "pending", "Waiting for approval"
    SENT_BACK = "sent_back", "Sent back"
    ACTIVE = "active", "Active"
    RETIRED = "retired", "Retired"
    DISCARDED = "discarded", "Discarded"


# Left out of rosters, and of a player's own characters, unless they are asked for.
SHELVED = (Status.RETIRED, Status.DISCARDED)


class Scored(models.Model):
    """Anybody with the three Ability Scores."""

    _range = between(LOWEST_SCORE, HIGHEST_SCORE)
    strength = models.PositiveSmallIntegerField(default=LOWEST_SCORE, validators=_range)
    dexterity = models.PositiveSmallIntegerField(default=LOWEST_SCORE, validators=_range)
    willpower = models.PositiveSmallIntegerField(default=LOWEST_SCORE, validators=_range)

    class Meta:
        abstract = True

    @property
    def ability_scores(self) -> dict[str, int]:
        return {ability: getattr(self, ability) for ability in ABILITIES}


class Character(CampaignRow, Scored):
    """Every member may see its name, portrait and description; see `is_open_to` for the rest."""

    player = models.ForeignKey(
        Member, models.RESTRICT, null=True, blank=True, related_name="characters"
    )
    name = models.CharField(max_length=limits.NAME)
    description = models.TextField(max_length=limits.TEXT, blank=True)
    notes = models.TextField(max_length=limits.TEXT, blank=True)
    # Changes with the portrait, so that browsers may cache each one for good.
    portrait_stamp = models.CharField(max_length=16, blank=True)
    status = models.CharField(max_length=10, choices=Status.choices, default=Status.PENDING)
    submitted_at = models.DateTimeField()
    gm_reply = models.CharField(max_length=limits.REASON, blank=True)
    revision = models.PositiveIntegerField(default=1)

    core_focus = models.ForeignKey(
        CoreFocus, models.RESTRICT, null=True, blank=True, related_name="+"
    )
    attribute_focuses = models.ManyToManyField(Attribute, blank=True, related_name="+")
    # The latest day on which it arrived or retired: neither brings it a second income that day.
    supplied_on = models.PositiveIntegerField(default=0)

    advancement = models.PositiveIntegerField(default=1)
    bonus_exp = models.PositiveIntegerField(default=0)
    speed_adjustment = models.IntegerField(default=0)
    max_ap_adjustment = models.IntegerField(default=0)

    unspent_exp = models.BigIntegerField(default=0)
    daily_tokens = models.BigIntegerField(default=0)
    earned_tokens = models.BigIntegerField(default=0)
    inspiration = models.BigIntegerField(default=0)
    fatigue = models.BigIntegerField(default=0)

    class Meta:
        constraints = balance_constraints(*BALANCES)
        indexes = [
            models.Index(fields=["campaign", "status", "name"], name="characters_by_status"),
            models.Index(F("campaign"), Lower("name"), F("id"), name="roster"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def is_shelved(self) -> bool:
        return self.status in SHELVED

    @property
    def is_draft(self) -> bool:
        """Not approved yet, so its player may still change all of it."""
        return self.status in (Status.PENDING, Status.SENT_BACK, Status.DISCARDED)

    @property
    def earned_exp(self) -> int:
        """What its Advancements brought. The first comes with approval."""
        return 0 if self.is_draft else exp_at(self.advancement)

    @property
    def spent_exp(self) -> int:
        return self.earned_exp + self.bonus_exp - self.unspent_exp

    @property
    def tokens(self) -> int:
        return self.daily_tokens + self.earned_tokens

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q()

    def is_played_by(self, viewer: "Viewer") -> bool:
        return viewer.member is not None and self.player_id == viewer.member.id

    def is_open_to(self, viewer: "Viewer") -> bool:
        """Whether the viewer may read its sheet and act for it."""
        return viewer.is_gm or self.is_played_by(viewer)


class CharacterRow(CampaignRow):
    """A part of a sheet, which only its player and the GMs may see."""

    character = models.ForeignKey(Character, models.RESTRICT, related_name="+")

    class Meta:
        abstract = True

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return Q(character_id__in=viewer.character_ids)


class Handover(CharacterRow):
    """Who played a character before a GM gave it to somebody else."""

    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")
    former_player = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")


class HeldPerk(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="perks", db_index=False)
    perk = models.ForeignKey(Perk, models.RESTRICT, related_name="+")
    level = models.PositiveIntegerField(validators=small_number(1))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "perk"], name="one_perk_level")]


class CharacterLine(Line):
    BALANCES = BALANCES

    holder = models.ForeignKey(Character, models.RESTRICT, related_name="lines")
