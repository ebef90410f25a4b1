from django.db import models

from campaign.models.rows import CampaignRow


class Day(CampaignRow):
    """A day that has ended."""

    number = models.PositiveIntegerField()
    ended_at = models.DateTimeField()
    # Totals by name, from the steps that ended this day and began the next.
    report = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="day_ends_once")]
