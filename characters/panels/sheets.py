from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.rules.checks import focus_score
from characters.services.traits import trait_lists, traits_of

MOST_OTHER_CHARACTERS = 12


@panel("characters/panels/identity.html", topics="character")
def identity(viewer: Viewer, character: Character) -> Context:
    if not character.is_played_by(viewer):
        return {"others": []}
    others = viewer.seat.characters.exclude(pk=character.id).exclude(status=Status.RETIRED)
    return {"others": others.order_by("name").values("id", "name")[:MOST_OTHER_CHARACTERS]}


@panel("characters/panels/traits.html", topics="character", rules=RuleSet.TOKEN)
def traits(viewer: Viewer, character: Character) -> Context:
    held = traits_of(viewer.campaign, [character])[character.id]
    scores = {
        attribute: focus_score(
            under_core_focus=attribute.core_focus_id == character.core_focus_id,
            has_attribute_focus=attribute in held.attribute_focuses,
        )
        for attribute in trait_lists(viewer.campaign).attributes.values()
        if not attribute.archived or attribute in held.attribute_focuses
    }
    focused = sorted((pair for pair in scores.items() if pair[1]), key=lambda pair: -pair[1])
    return {"held": held, "focus_scores": focused}


@panel("characters/panels/notes.html", topics="character")
def notes(viewer: Viewer, character: Character) -> Context:
    return {}
