from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, command_route
from campaign.command import Command
from campaign.models.api_tokens import ApiToken
from campaign.services.api_tokens import create_api_token, revoke_api_token
from campaign.writes import Answer


class ApiTokenSerializer(RowSerializer):
    read_only = serializers.BooleanField(default=False)  # type: ignore[assignment]

    class Meta:
        model = ApiToken
        read_only_fields = ["id", "member", "created_at", "last_used_at", "revoked"]
        fields = [*read_only_fields, "name", "read_only"]


class NewApiTokenSerializer(ApiTokenSerializer):
    secret = serializers.CharField(read_only=True, allow_null=True, help_text="Null on a repeat.")

    class Meta(ApiTokenSerializer.Meta):
        fields = [*ApiTokenSerializer.Meta.fields, "secret"]


class ApiTokenViewSet(RecordViewSet):
    """Your API tokens. GMs see everybody's."""

    queryset = ApiToken.objects.select_related("member")
    serializer_class = ApiTokenSerializer
    filterset_fields = ["member", "revoked"]

    @extend_schema(request=ApiTokenSerializer, responses={201: NewApiTokenSerializer})
    def create(self, request: Request, **ids: Any) -> Response:
        """Make a token of your own. Only this answer holds its secret. Not with On-Behalf-Of."""

        def work(command: Command) -> Answer:
            token, secret = create_api_token(command=command, **self.read(ApiTokenSerializer))
            return Answer(201, self.present(token, NewApiTokenSerializer), once={"secret": secret})

        return self.write(work)

    @command_route(None, ApiTokenSerializer)
    def revoke(self, command: Command) -> ApiToken:
        """Stop a token for good: your own, or that of somebody whom you could remove."""
        return revoke_api_token(command=command, token=self.get_object())
