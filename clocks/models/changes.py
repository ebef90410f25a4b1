from django.db import models

from campaign.models.events import Event
from clocks.models.clocks import Clock
from clocks.models.rolls import Roll


class Change(models.Model):
    """A step in a clock's history: a resolved roll, a tick, a new size, or the reverse of one."""

    clock = models.ForeignKey(Clock, models.RESTRICT, related_name="changes")
    event = models.OneToOneField(Event, models.RESTRICT, related_name="+")
    roll = models.OneToOneField(Roll, models.RESTRICT, null=True, related_name="+")
    # The segments that it filled, and those that it added to the size. Either may be negative.
    amount = models.IntegerField()
    growth = models.IntegerField()
    # The clock afterwards.
    filled = models.PositiveIntegerField()
    segments = models.PositiveIntegerField()
    reverses = models.OneToOneField("self", models.RESTRICT, null=True, related_name="reversal")
