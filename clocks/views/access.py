"""The decorators and look-ups that the pages of the dice rules share."""
from campaign.models.campaigns import RuleSet
from campaign.pages.views import action, page
from campaign.viewer import Viewer
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll

dice_page, gm_page = page(rules=RuleSet.DICE), page(gm=True, rules=RuleSet.DICE)
dice_action, gm_action = action(rules=RuleSet.DICE), action(gm=True, rules=RuleSet.DICE)


def fetch_clock(viewer: Viewer, clock_id: int) -> Clock:
    return Clock.fetch(viewer, clock_id, "audience__party")


def fetch_roll(viewer: Viewer, roll_id: int) -> Roll:
    """For a service. Its clock may be hidden from the viewer, so show only its `seen_roll`."""
    return Roll.fetch(viewer, roll_id, "clock__audience")
