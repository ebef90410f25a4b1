from django.db import models

from campaign.models.definitions import NamedDefinition
from characters.models.characters import Character


class Party(NamedDefinition):
    characters = models.ManyToManyField(Character, blank=True, related_name="parties")

    class Meta:
        verbose_name = "party"
