from django.db import models
from django.db.models import Q

from campaign.models.events import Event
from characters.models.characters import CharacterRow
from characters.models.constellations import Unlock
from characters.rules.scores import ABILITY_CHOICES


class ExpSpend(CharacterRow):
    """One step of an Ability Score, or one unlock. An unlock is owned while its spend stands."""

    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    ability = models.CharField(max_length=10, choices=ABILITY_CHOICES, blank=True)
    score = models.PositiveSmallIntegerField(null=True)
    unlock = models.ForeignKey(Unlock, models.RESTRICT, null=True, related_name="+")
    price = models.PositiveIntegerField()
    refunded = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character", "unlock"], condition=Q(refunded=False), name="owned_once"
            )
        ]
