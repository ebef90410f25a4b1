from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign import limits
from campaign.api.serializers import RowSerializer
from campaign.api.views import RecordViewSet, command_route, writes
from campaign.command import Command
from campaign.event_kinds import KIND_CHOICES
from campaign.models.webhooks import Webhook, WebhookDelivery
from campaign.services import webhooks
from campaign.writes import Answer


class WebhookSerializer(RowSerializer):
    url = serializers.CharField(max_length=limits.URL, write_only=True)
    host = serializers.CharField(read_only=True, help_text="The rest of the URL is never shown.")
    kinds = serializers.ListField(
        child=serializers.ChoiceField(KIND_CHOICES), required=False, help_text="All, by default."
    )
    next_try_at = serializers.DateTimeField(read_only=True, allow_null=True)

    class Meta:
        model = Webhook
        read_only_fields = [
            *["id", "host", "keeper", "revision", "state", "pause_reason"],
            *["cursor", "failing_since", "next_try_at"],
        ]
        fields = [*read_only_fields, "name", "format", "url", "audience", "party", "kinds"]


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(
        read_only=True, allow_null=True, help_text="Null for Discord, and on a repeat."
    )

    class Meta(WebhookSerializer.Meta):
        fields = [*WebhookSerializer.Meta.fields, "secret"]


class WebhookEditSerializer(WebhookSerializer):
    revision = serializers.IntegerField(required=False)

    class Meta(WebhookSerializer.Meta):
        fields = ["name", "url", "audience", "party", "kinds", "revision"]


class WebhookViewSet(RecordViewSet):
    """Addresses to which the log is posted. For GMs."""

    queryset = Webhook.objects.all()
    serializer_class = WebhookSerializer
    filterset_fields = ["format", "state"]

    @extend_schema(request=WebhookSerializer, responses={201: NewWebhookSerializer})
    def create(self, request: Request, **ids: Any) -> Response:
        """Post what happens from now on. Only this answer holds the signing secret."""

        def work(command: Command) -> Answer:
            webhook = webhooks.add_webhook(command=command, **self.read(WebhookSerializer))
            shown = {**self.present(webhook), "secret": None}
            return Answer(201, shown, once={"secret": webhook.secret or None})

        return self.write(work)

    @writes(WebhookEditSerializer, WebhookSerializer, partial=True)
    def partial_update(self, command: Command, **edits: Any) -> Webhook:
        """Change anything but its format. A new `url` restarts one that is `gone`."""
        return webhooks.edit_webhook(command=command, webhook=self.get_object(), edits=edits)

    @command_route(None, WebhookSerializer)
    def test(self, command: Command) -> Webhook:
        """Have a test message sent. What came of it appears in `webhook-deliveries/`."""
        return webhooks.ask_for_test(command=command, webhook=self.get_object())

    @command_route(None, WebhookSerializer)
    def pause(self, command: Command) -> Webhook:
        """Send nothing for now. Events wait."""
        return webhooks.pause_webhook(command=command, webhook=self.get_object())

    @command_route(None, WebhookSerializer)
    def resume(self, command: Command) -> Webhook:
        """Carry on from where it stopped, with the caller as its keeper."""
        return webhooks.resume_webhook(command=command, webhook=self.get_object())

    @command_route(None, WebhookSerializer)
    def skip_backlog(self, command: Command) -> Webhook:
        """Never send the events that are waiting."""
        return webhooks.skip_backlog(command=command, webhook=self.get_object())

    @command_route(None, WebhookSerializer)
    def remove(self, command: Command) -> Webhook:
        """Delete it for good, with its address, secret and deliveries."""
        return webhooks.remove_webhook(command=command, webhook=self.get_object())


class WebhookDeliverySerializer(RowSerializer):
    class Meta:
        model = WebhookDelivery
        fields = ["id", "webhook", "at", "summary", "delivered", "status", "result"]
        read_only_fields = fields


class WebhookDeliveryViewSet(RecordViewSet):
    """Each webhook's latest tries at sending, oldest first. For GMs."""

    queryset = WebhookDelivery.objects.all()
    serializer_class = WebhookDeliverySerializer
    filterset_fields = ["webhook", "delivered"]
