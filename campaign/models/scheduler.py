from django.db import models


class Heartbeat(models.Model):
    """One row, which says when the scheduler last looked for work."""

    at = models.DateTimeField()
