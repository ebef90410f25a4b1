"""Discord's side of a webhook: its addresses, its limits and its answers."""
import json
import re
from urllib.parse import SplitResult, parse_qsl, urlencode

from django.conf import settings

from campaign.models.webhooks import Webhook
from campaign.webhooks.addresses import bad_url
from campaign.webhooks.digest import digest, without_digested
from campaign.webhooks.embeds import Embed, embed_of, escaped
from campaign.webhooks.messages import Message, backlog, greeting
from campaign.webhooks.transport import Reply

MOST_EMBEDS = 10
MOST_CHARACTERS = 6000
# Bookkeeping, and steps of which a neighbouring event already tells.
_UNTOLD = ["roll.started", "roll.called", "roll.reported", "clock.reordered", "day.began"]
_PATH = re.compile(r"/api(?:/v[0-9]+)?/(webhooks/[0-9]+/[\w-]+)/?")


class Discord:
    gone_statuses = {401, 404}

    def address(self, url: SplitResult) -> str:
        path = _PATH.fullmatch(url.path)
        if path is None:
            raise bad_url("That isn't a Discord webhook. In Discord, use “Copy Webhook URL”.")
        thread = [pair for pair in parse_qsl(url.query) if pair[0] == "thread_id"]
        # Older versions count `retry_after` in milliseconds, and without `wait` a message that
        # is dropped gives no error.
        query = urlencode([*thread, ("wait", "true")])
        return url._replace(path=f"/api/v10/{path[1]}", query=query).geturl()

    def next_message(self, webhook: Webhook) -> Message | None:
        """As many events as fit, since Discord allows only a few messages a second."""
        events = without_digested(webhook, backlog(webhook)).exclude(type__in=_UNTOLD)
        viewer, room, embeds, told = webhook.viewer(), MOST_CHARACTERS, [], []
        for event in events[:MOST_EMBEDS]:
            embed = digest(webhook, event) if event.type == "day.ended" else embed_of(viewer, event)
            if (room := room - embed.size) < 0:
                break
            embeds.append(embed)
            told.append(event)
        return Message(_payload(embeds), told) if told else None

    def test_message(self, webhook: Webhook) -> Message:
        return Message(_payload([Embed("It works", [escaped(greeting(webhook))])]), [])

    def headers(self, webhook: Webhook, message: Message) -> dict[str, str]:
        return {"User-Agent": f"DiscordBot ({settings.PUBLIC_URL or 'http://localhost'}, 1)"}

    def wait_asked(self, reply: Reply) -> str:
        try:
            return str(json.loads(reply.body)["retry_after"])
        except (ValueError, LookupError, TypeError, RecursionError):
            # The proxy in front of Discord answers in HTML.
            return reply.retry_after


def _payload(embeds: list[Embed]) -> dict[str, object]:
    return {
        "username": "Daybook",
        "allowed_mentions": {"parse": []},
        "embeds": [embed.as_json() for embed in embeds],
    }
