from django.db import models
from django.db.models import Q

from campaign.models.events import Event
from characters.models.characters import CharacterRow


class Fate(models.TextChoices):
    ASKED = "asked"
    TAKEN = "taken"
    AVOIDED = "avoided"
    VOID = "void"


class FatigueGain(CharacterRow):
    """Fatigue that came a character's way, and what became of it."""

    cause = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    # The event that settled it, if the character was asked.
    answer = models.ForeignKey(Event, models.RESTRICT, null=True, related_name="+")
    amount = models.PositiveIntegerField(default=1)
    fate = models.CharField(max_length=10, choices=Fate.choices)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["character"], condition=Q(fate=Fate.ASKED), name="one_fatigue_question"
            )
        ]
