from typing import Any

from django.db import models
from django.db.models import QuerySet

from campaign import limits
from campaign.models.definitions import NamedDefinition
from campaign.models.fields import between, small_number
from characters.rules.scores import SKILL_SCORE_CHOICES

CHANGE = between(-limits.SMALL_NUMBER, limits.SMALL_NUMBER)


class Kind(models.TextChoices):
    ABILITY = "ability", "Abilities"
    SKILL = "skill", "Skills"


class Constellation(NamedDefinition):
    kind = models.CharField(max_length=10, choices=Kind.choices, default=Kind.SKILL)


class Unlock(NamedDefinition):
    """An Ability or a Skill, by its constellation's kind."""

    constellation = models.ForeignKey(Constellation, models.RESTRICT, related_name="unlocks")
    cost = models.PositiveIntegerField(default=1, validators=small_number())
    requires = models.ForeignKey("self", models.RESTRICT, null=True, blank=True, related_name="+")
    bonus = models.PositiveIntegerField(default=0, validators=between(0, limits.DC))
    skill_score = models.CharField(
        max_length=10, choices=SKILL_SCORE_CHOICES, null=True, blank=True
    )
    speed_change = models.IntegerField(default=0, validators=CHANGE)
    max_ap_change = models.IntegerField(default=0, validators=CHANGE)

    class Meta:
        verbose_name = "Ability or Skill"

    @property
    def is_offered(self) -> bool:
        return not self.archived and not self.constellation.archived

    @property
    def is_skill(self) -> bool:
        return self.constellation.kind == Kind.SKILL

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(constellation=self.constellation_id)
