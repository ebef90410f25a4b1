from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.parties import Party
from characters.rules.scores import ABILITIES
from clocks.services.listing import clocks_in_play, latest_rolls, rolls_in_queue, rolls_of_sheet
from clocks.services.prospects import prospects_of

MOST_ON_SHEET = 6
MOST_IN_QUEUE = 6
MOST_ON_BOARD = 8
MOST_ON_DISPLAY = 8
MOST_ROLLS_ON_DISPLAY = 3


@panel("clocks/panels/my_rolls.html", topics="rolls condition day", rules=RuleSet.DICE)
def my_rolls(viewer: Viewer, character: Character) -> Context | None:
    rolls = rolls_of_sheet(viewer, character) if character.is_active else []
    return {"rolls": rolls} if rolls else None


@panel("clocks/panels/my_clocks.html", topics="clocks rolls exp character day", rules=RuleSet.DICE)
def my_clocks(viewer: Viewer, character: Character) -> Context | None:
    if not character.is_active:
        return None
    prospects = prospects_of(viewer, character, most=MOST_ON_SHEET + 1)
    more = len(prospects) > MOST_ON_SHEET
    return {"prospects": prospects[:MOST_ON_SHEET], "more": more, "abilities": ABILITIES}


@panel("clocks/panels/roll_queue.html", topics="rolls condition", rules=RuleSet.DICE)
def roll_queue(viewer: Viewer, party: Party | None) -> Context:
    rolls = rolls_in_queue(viewer, party=party, most=MOST_IN_QUEUE + 1)
    unsettled = [roll for roll in rolls if roll.is_unsettled]
    return {
        "rolls": unsettled[:MOST_IN_QUEUE],
        "more": len(unsettled) > MOST_IN_QUEUE,
        "criticals": [roll for roll in rolls if roll.offers_grant],
    }


@panel("clocks/panels/board.html", topics="clocks", rules=RuleSet.DICE)
def board(viewer: Viewer, party: Party | None) -> Context:
    clocks = clocks_in_play(viewer, party, most=MOST_ON_BOARD + 1)
    return {"clocks": clocks[:MOST_ON_BOARD], "more": len(clocks) > MOST_ON_BOARD}


@panel("clocks/panels/display.html", topics="clocks rolls", rules=RuleSet.DICE)
def display(viewer: Viewer) -> Context:
    return {
        "clocks": clocks_in_play(viewer, None, most=MOST_ON_DISPLAY),
        "rolls": latest_rolls(viewer, most=MOST_ROLLS_ON_DISPLAY),
    }
