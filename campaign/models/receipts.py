import datetime

from django.db import models

from campaign.models.members import Member

RECEIPT_LIFE = datetime.timedelta(hours=24)
KEY_LENGTH = 255


class Receipt(models.Model):
    """The answer to a write that came with an idempotency key, kept for a repeat of it."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    # Text, since PostgreSQL's JSON type would reorder the keys.
    body = models.TextField()
    at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "key"], name="one_answer_per_key")]
