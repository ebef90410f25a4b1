from rest_framework import serializers

from campaign.api.serializers import Input
from campaign.api.views import CampaignViewSet, writes
from campaign.command import Command
from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from campaign.services.schedule import set_schedule


class PresentDaySerializer(Input):
    id = serializers.IntegerField(help_text="The campaign's.")
    day = serializers.IntegerField()
    day_began_at = serializers.DateTimeField()
    next_day_end = serializers.DateTimeField(allow_null=True)
    paused = serializers.BooleanField()


class ScheduleViewSet(CampaignViewSet):
    queryset = Day.objects.all()

    @writes(None, PresentDaySerializer)
    def pause(self, command: Command) -> Campaign:
        """Let the present day last until the schedule is resumed. For GMs."""
        return set_schedule(command=command, paused=True)

    @writes(None, PresentDaySerializer)
    def resume(self, command: Command) -> Campaign:
        """Have days end on schedule again, 12 hours after the last end at the soonest. For GMs."""
        return set_schedule(command=command, paused=False)
