from django.db.models import QuerySet

from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.models.parties import Party
from characters.services.fatigue import asked_fatigue, question_for

MOST_ON_DASHBOARD = 12


@panel("characters/panels/fatigue_question.html", topics="condition", rules=RuleSet.DICE)
def fatigue_question(viewer: Viewer, character: Character) -> Context | None:
    is_asked = character.inspiration and question_for(character)
    return {} if is_asked else None


@panel("characters/panels/condition.html", topics="tokens condition")
def condition(viewer: Viewer, character: Character) -> Context | None:
    return {} if viewer.campaign.token_rules or viewer.campaign.dice_rules else None


@panel("characters/panels/party.html", topics="tokens condition roster")
def party(viewer: Viewer, party: Party | None) -> Context:
    """Those who owe an answer about Fatigue come first, so that the cap never hides them."""
    # Two ordered reads by index, where sorting on the question would read the whole roster.
    waiting = [*_members(viewer, party, only_asked=True)] if viewer.campaign.dice_rules else []
    others = [each for each in _members(viewer, party, only_asked=False) if each not in waiting]
    characters = waiting + others
    return {
        "characters": characters[:MOST_ON_DASHBOARD],
        "asked": waiting,
        "more": len(characters) > MOST_ON_DASHBOARD,
    }


@prepared
def _members(viewer: Viewer, party: Party | None, *, only_asked: bool) -> QuerySet[Character]:
    members = Character.visible_to(viewer).filter(status=Status.ACTIVE)
    if party:
        members = members.filter(parties=party)
    if only_asked:
        asked = asked_fatigue().filter(campaign=viewer.campaign)
        members = members.filter(pk__in=asked.values("character"))
    shown = ("name", "portrait_stamp", "daily_tokens", "earned_tokens", "inspiration", "fatigue")
    return members.only(*shown).order_by("name")[: MOST_ON_DASHBOARD + 1]
