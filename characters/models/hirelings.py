from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import Q, QuerySet

from campaign.models.definitions import NamedDefinition
from characters.models.characters import Character, CharacterRow, Scored
from characters.models.constellations import Unlock

if TYPE_CHECKING:
    from campaign.viewer import Viewer


class Hireling(NamedDefinition, Scored):
    character = models.ForeignKey(Character, models.RESTRICT, related_name="hirelings")
    skills = models.ManyToManyField(Unlock, blank=True, related_name="+")

    class Meta:
        verbose_name = "Hireling"

    @classmethod
    def visibility(cls, viewer: "Viewer") -> Q:
        return CharacterRow.visibility(viewer)

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(character=self.character_id)
