from django.db import models

from campaign import limits
from campaign.models.rows import one
from campaign.models.signed_links import SignedLink
from campaign.refusals import NotFound
from campaign.viewer import Viewer


class Display(SignedLink):
    """A link to the table display, which needs no login."""

    SALT = "table-display"

    name = models.CharField(max_length=limits.NAME)
    party = models.ForeignKey(
        "characters.Party", models.RESTRICT, null=True, blank=True, related_name="+"
    )

    @classmethod
    def opened_by(cls, key: str) -> "Display":
        if (display_id := cls.id_in(key)) is None:
            raise NotFound
        display = one(cls.objects.select_related("campaign"), pk=display_id, revoked=False)
        if display.key != key:
            raise NotFound
        return display

    def viewer(self) -> Viewer:
        return Viewer(self.campaign, read_only=True, party_id=self.party_id)
