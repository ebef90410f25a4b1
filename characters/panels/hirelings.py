from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.services.hirelings import hirelings_of


@panel("characters/panels/hirelings.html", topics="character", rules=RuleSet.DICE)
def hirelings(viewer: Viewer, character: Character) -> Context | None:
    hired = hirelings_of(viewer.campaign, character)
    may_hire = viewer.is_gm and character.is_active
    return {"hirelings": hired, "may_hire": may_hire} if hired or may_hire else None
