"""The campaign itself, whose settings belong to several apps."""
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.members import MemberSerializer
from campaign.api.serializers import DefinitionSerializer
from campaign.api.views import CampaignViewSet, writes
from campaign.command import Command
from campaign.models.campaigns import Campaign
from campaign.services.schedule import set_schedule
from campaign.services.settings import SETTINGS, change_settings
from characters.services.advancement import set_cap
from shop.services.wealth import choose_wealth_perk

SCHEDULE = ["day_mode", "day_ends_at", "time_zone", "paused"]


class CampaignSerializer(DefinitionSerializer):
    me = serializers.SerializerMethodField(help_text="The caller, or whom they act on behalf of.")
    token_is_read_only = serializers.SerializerMethodField()

    class Meta:
        model = Campaign
        read_only_fields = ["id", "day", "day_began_at", "next_day_end", "last_event"]
        fields = [
            *read_only_fields,
            *SETTINGS,
            *SCHEDULE,
            "advancement_cap",
            "wealth_perk",
            "revision",
            "me",
            "token_is_read_only",
        ]
        extra_kwargs = {
            "day_ends_at": {"help_text": "The time of day, in `time_zone`."},
            "next_day_end": {"help_text": "Null while days are manual or paused."},
            "last_event": {"help_text": "Follow changes from here with `events/?after=`."},
        }

    @extend_schema_field(MemberSerializer)
    def get_me(self, campaign: Campaign) -> Any:
        return MemberSerializer(self.viewer.seat, context=self.context).data

    def get_token_is_read_only(self, campaign: Campaign) -> bool:
        return self.viewer.read_only


@extend_schema(tags=["campaign"])
class CampaignRoot(CampaignViewSet):
    serializer_class = CampaignSerializer

    def retrieve(self, request: Request, **ids: Any) -> Response:
        """The campaign's day and settings, and who you are in it."""
        return Response(self.present(self.viewer.campaign))

    @writes(CampaignSerializer, CampaignSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Campaign:
        """Change the settings. For GMs."""
        campaign = command.campaign
        # First, since it may switch on the rule set that the other changes need.
        own = {name: edits[name] for name in [*SETTINGS, "revision"] if name in edits}
        change_settings(command=command, edits=own)
        set_schedule(command=command, **{name: edits.get(name) for name in SCHEDULE})
        set_cap(command=command, cap=edits.get("advancement_cap", campaign.advancement_cap))
        if "wealth_perk" in edits and edits["wealth_perk"] != campaign.wealth_perk:
            choose_wealth_perk(command=command, perk=edits["wealth_perk"])
        return campaign
