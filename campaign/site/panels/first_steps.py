"""What leads a new GM to the first roll."""
from campaign.models.members import Member
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.models.checks import Check
from clocks.models.clocks import Clock

# A campaign with a longer log is well under way, and is spared the queries.
YOUNG_LOG = 100


@panel("site/panels/first_steps.html", topics="log")
def first_steps(viewer: Viewer) -> Context | None:
    if viewer.campaign.last_event > YOUNG_LOG:
        return None
    has_cast = Character.visible_to(viewer).filter(status=Status.ACTIVE).exists()
    has_played = Clock.visible_to(viewer).exists() or Check.visible_to(viewer).exists()
    if has_cast and has_played:
        return None
    has_company = Member.visible_to(viewer).exclude(pk=viewer.seat.pk).exists()
    return {"has_company": has_company, "has_cast": has_cast, "has_played": has_played}
