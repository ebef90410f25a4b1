from collections.abc import Collection
from typing import Any

from campaign.models.campaigns import RuleSet
from campaign.models.members import Member
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.viewer import Viewer
from characters.models.characters import SHELVED, Character
from characters.services.traits import focus_scores, traits_of

MOST_OTHER_CHARACTERS = 12


@panel("characters/panels/identity.html", topics="character")
def identity(viewer: Viewer, character: Character) -> Context:
    plays_others = character.is_played_by(viewer) and len(viewer.character_ids) > 1
    return {"others": _others(viewer.seat, character) if plays_others else []}


@panel("characters/panels/traits.html", topics="character", rules=RuleSet.TOKEN)
def traits(viewer: Viewer, character: Character) -> Context:
    held = traits_of(viewer.campaign, [character])[character.id]
    return {"held": held, "focus_scores": focus_scores(viewer.campaign, held)}


@panel("characters/panels/notes.html", topics="character")
def notes(viewer: Viewer, character: Character) -> Context:
    return {}


@prepared
def _others(player: Member, character: Character) -> Collection[Any]:
    others = player.characters.exclude(pk=character.id).exclude(status__in=SHELVED)
    return others.order_by("name").values("id", "name")[:MOST_OTHER_CHARACTERS]
