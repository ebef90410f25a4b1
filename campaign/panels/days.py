from django.utils import timezone

from campaign.pages.panels import Context, panel
from campaign.services.scheduler import scheduler_is_late
from campaign.viewer import Viewer


@panel("campaign/panels/day.html", topics="day")
def day(viewer: Viewer) -> Context:
    return {"campaign": viewer.campaign, "is_late": scheduler_is_late(timezone.now())}
