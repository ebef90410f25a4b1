"""Signed JSON, by Standard Webhooks 1.0."""
import hashlib
import hmac
import secrets
from base64 import b64decode, b64encode
from urllib.parse import SplitResult

from django.utils import timezone
from rest_framework.fields import DateTimeField

from campaign.api.events import EventSerializer
from campaign.models.webhooks import Webhook
from campaign.webhooks.addresses import bad_url
from campaign.webhooks.messages import Message, backlog, greeting
from campaign.webhooks.transport import Reply

SECRET_PREFIX = "whsec_"


def new_secret() -> str:
    return SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()


def signature(secret: str, message_id: str, timestamp: int, body: bytes) -> str:
    key = b64decode(secret.removeprefix(SECRET_PREFIX))
    signed = f"{message_id}.{timestamp}.".encode() + body
    return "v1," + b64encode(hmac.digest(key, signed, "sha256")).decode()


class Generic:
    gone_statuses = {410}

    def address(self, url: SplitResult) -> str:
        if (url.hostname or "").split(".")[-2:] in (["discord", "com"], ["discordapp", "com"]):
            raise bad_url("That is a Discord address, so choose the Discord format.")
        return url.geturl()

    def next_message(self, webhook: Webhook) -> Message | None:
        event = backlog(webhook).first()
        if event is None:
            return None
        data = EventSerializer(event, context={"viewer": webhook.viewer()}).data
        return Message({"type": event.type, "timestamp": data["at"], "data": data}, [event])

    def test_message(self, webhook: Webhook) -> Message:
        at = DateTimeField().to_representation(webhook.test_asked_at or timezone.now())
        data = {"text": greeting(webhook)}
        return Message({"type": "webhook.test", "timestamp": at, "data": data}, [])

    def headers(self, webhook: Webhook, message: Message) -> dict[str, str]:
        # The time tells apart two events that share a number, before and after a restore.
        numbers = [event.number for event in message.events]
        identity = f"{webhook.id} {numbers} {message.payload['timestamp']}"
        message_id = "msg_" + hashlib.sha256(identity.encode()).hexdigest()[:32]
        now = int(timezone.now().timestamp())
        return {
            "User-Agent": "Daybook",
            "webhook-id": message_id,
            "webhook-timestamp": str(now),
            "webhook-signature": signature(webhook.secret, message_id, now, message.body),
        }

    def wait_asked(self, reply: Reply) -> str:
        return reply.retry_after
