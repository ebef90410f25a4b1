from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from characters.services.approval_queue import entries, oldest_waiting
from characters.services.growth import Growth

OLDEST_SHOWN = 5
MOST_COUNTED = 50


@panel("characters/panels/scores.html", topics="exp condition", rules=RuleSet.DICE)
def scores(viewer: Viewer, character: Character) -> Context:
    return {"growth": Growth.of(viewer.campaign, character)}


@panel("characters/panels/unlocks.html", topics="exp", rules=RuleSet.DICE)
def unlocks(viewer: Viewer, character: Character) -> Context:
    return {"growth": Growth.of(viewer.campaign, character)}


@panel("characters/panels/experience.html", topics="exp", rules=RuleSet.DICE)
def experience(viewer: Viewer, character: Character) -> Context:
    return {"growth": Growth.of(viewer.campaign, character)}


@panel("characters/panels/approvals.html", topics="approvals")
def approvals(viewer: Viewer, party: Party | None) -> Context:
    tickets = oldest_waiting(viewer, party, most=MOST_COUNTED + 1)
    count = f"{MOST_COUNTED}+" if len(tickets) > MOST_COUNTED else len(tickets)
    return {"entries": entries(viewer, tickets[:OLDEST_SHOWN]), "count": count}
