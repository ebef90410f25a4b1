"""The token rules' lists."""
from django.db import models

from campaign.models.definitions import NamedDefinition


class CoreFocus(NamedDefinition):
    class Meta:
        verbose_name = "Core Focus"


class Attribute(NamedDefinition):
    core_focus = models.ForeignKey(CoreFocus, models.RESTRICT, related_name="attributes")

    class Meta:
        verbose_name = "Attribute"


class Perk(NamedDefinition):
    class Meta:
        verbose_name = "Perk"
