from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, command_route
from campaign.command import Command
from campaign.links import absolute_url
from campaign.models.invites import MOST_DAYS, USUAL_DAYS, Invite
from campaign.services.invites import create_invite, invite_path, revoke_invite
from campaign.writes import Answer


class InviteSerializer(RowSerializer):
    days = serializers.IntegerField(
        min_value=1, max_value=MOST_DAYS, default=USUAL_DAYS, write_only=True
    )

    class Meta:
        model = Invite
        read_only_fields = ["id", "created_by", "created_at", "expires_at", "uses", "revoked"]
        fields = [*read_only_fields, "role", "seat", "single_use", "days"]


class InviteWithLinkSerializer(InviteSerializer):
    link = serializers.SerializerMethodField(help_text="Null for a read-only token.")

    class Meta(InviteSerializer.Meta):
        fields = [*InviteSerializer.Meta.fields, "link"]

    def get_link(self, invite: Invite) -> str | None:
        # Whoever holds the link can join and write, which a read-only token must not lead to.
        if self.viewer.read_only:
            return None
        return absolute_url(self.context["request"], invite_path(invite))


class InviteViewSet(RecordViewSet):
    """Links that let people join. GMs see those for players, and owners all."""

    queryset = Invite.objects.all()
    serializer_class = InviteWithLinkSerializer
    filterset_fields = ["role", "seat", "revoked"]

    @extend_schema(request=InviteSerializer, responses={201: InviteWithLinkSerializer})
    def create(self, request: Request, **ids: Any) -> Response:
        """Invite for a `role`, or for a `seat` that has no login. A repeat gives no `link`."""

        def work(command: Command) -> Answer:
            command.viewer.require_gm()
            shown = self.present(create_invite(command=command, **self.read(InviteSerializer)))
            return Answer(201, {**shown, "link": None}, once={"link": shown["link"]})

        return self.write(work)

    @command_route(None, InviteSerializer)
    def revoke(self, command: Command) -> Invite:
        """Stop the link from working."""
        return revoke_invite(command=command, invite=self.get_object())
