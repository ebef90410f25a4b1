from typing import ClassVar

from django.core.signing import BadSignature, Signer
from django.db import models

from campaign.models.rows import CampaignRow


class SignedLink(CampaignRow):
    """A row that a secret link opens. The key is signed, so the database holds no live link."""

    # Keeps one kind's key from opening another kind.
    SALT: ClassVar[str]

    created_at = models.DateTimeField()
    revoked = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def key(self) -> str:
        # The time keeps an old link from opening a later row that reuses the id.
        return self._signer().sign(f"{self.id}-{int(self.created_at.timestamp())}")

    @classmethod
    def id_in(cls, key: str) -> int | None:
        """None unless we signed it. The caller must still compare the row's own key."""
        try:
            return int(cls._signer().unsign(key).partition("-")[0])
        except BadSignature:
            return None

    @classmethod
    def _signer(cls) -> Signer:
        return Signer(salt=cls.SALT, sep=".")
