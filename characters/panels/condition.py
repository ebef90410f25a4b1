from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.models.parties import Party
from characters.services.fatigue import asked_fatigue

MOST_ON_DASHBOARD = 12


@panel("characters/panels/fatigue_question.html", topics="condition", rules=RuleSet.DICE)
def fatigue_question(viewer: Viewer, character: Character) -> Context | None:
    is_asked = character.inspiration and asked_fatigue().filter(character=character).exists()
    return {} if is_asked else None


@panel("characters/panels/condition.html", topics="tokens condition")
def condition(viewer: Viewer, character: Character) -> Context | None:
    return {} if viewer.campaign.token_rules or viewer.campaign.dice_rules else None


@panel("characters/panels/party.html", topics="tokens condition roster")
def party(viewer: Viewer, party: Party | None) -> Context:
    """Those who owe an answer about Fatigue come first, so that the cap never hides them."""
    active = Character.visible_to(viewer).filter(status=Status.ACTIVE)
    members = active.filter(parties=party) if party else active
    asked = asked_fatigue().filter(campaign=viewer.campaign)
    # Two ordered reads by index, where sorting on the question would read the whole roster.
    first = members.filter(pk__in=asked.values("character")).order_by("name")
    waiting = list(first[:MOST_ON_DASHBOARD]) if viewer.campaign.dice_rules else []
    others = [
        each for each in members.order_by("name")[: MOST_ON_DASHBOARD + 1] if each not in waiting
    ]
    characters = waiting + others
    return {
        "characters": characters[:MOST_ON_DASHBOARD],
        "asked": waiting,
        "more": len(characters) > MOST_ON_DASHBOARD,
    }
