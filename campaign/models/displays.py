from django.core.signing import BadSignature, Signer
from django.db import models

from campaign import limits
from campaign.models.rows import CampaignRow, one
from campaign.refusals import NotFound
from campaign.viewer import Viewer


def _signer() -> Signer:
    return Signer(salt="table-display", sep=".")


class Display(CampaignRow):
    """A link to the table display, which needs no login."""

    name = models.CharField(max_length=limits.NAME)
    party = models.ForeignKey(
        "characters.Party", models.RESTRICT, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField()
    revoked = models.BooleanField(default=False)

    @property
    def key(self) -> str:
        """The link's secret: signed rather than stored, so the database holds no live link."""
        # The time keeps an old link from opening a later row that reuses the id.
        return _signer().sign(f"{self.id}-{int(self.created_at.timestamp())}")

    @classmethod
    def opened_by(cls, key: str) -> "Display":
        try:
            display_id = _signer().unsign(key).partition("-")[0]
        except BadSignature:
            raise NotFound from None
        display = one(cls.objects.select_related("campaign"), pk=display_id, revoked=False)
        if display.key != key:
            raise NotFound
        return display

    def viewer(self) -> Viewer:
        return Viewer(self.campaign, read_only=True, party_id=self.party_id)
