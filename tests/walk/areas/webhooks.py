from django.utils import timezone

from campaign.services.webhooks import add_webhook, pause_webhook
from tests.support.acting import act
from tests.walk.routes import GMS, SECRET

# Requests send nothing, so it is never looked up.
URL = f"https://{SECRET}.test/in"


def _add(cast):
    settings = {"format": "generic", "url": URL, "audience": "party", "party": cast.party}
    webhook = act(cast.gm, add_webhook, name=f"{SECRET} bot", **settings)
    tried = {"at": timezone.now(), "summary": SECRET, "delivered": True, "result": "200 OK"}
    return webhook, webhook.deliveries.create(campaign=cast.campaign, **tried)


def routes(walk):
    cast = walk.cast
    webhook, delivery = _add(cast)
    paused = act(cast.gm, pause_webhook, webhook=_add(cast)[0])
    edits = {"name": "Bot", "audience": "party", "party": cast.party, "kinds": ["rolls"]}
    new = edits | {"format": "generic", "url": "https://bot.test/in"}

    walk.get("webhooks", who=GMS)
    walk.form("new-webhook", who=GMS, body=new)
    walk.form("edit-webhook", webhook, who=GMS, body=edits)
    walk.records("webhooks", webhook, who=GMS)
    walk.records("webhook-deliveries", delivery, who=GMS)
    walk.api("POST", "webhooks/", who=GMS, body=new)
    walk.api("PATCH", f"webhooks/{webhook.id}/", who=GMS, body=edits)
    for verb in ("test", "pause", "resume", "skip-backlog", "remove"):
        row = paused if verb == "resume" else webhook
        walk.post(f"{verb}-webhook", row, who=GMS)
        walk.api("POST", f"webhooks/{row.id}/{verb}/", who=GMS)


def grow(cast):
    for _ in range(5):
        _add(cast)
