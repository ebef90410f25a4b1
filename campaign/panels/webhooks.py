from django.db.models import QuerySet

from campaign.models.webhooks import Webhook, WebhookState
from campaign.pages.panels import Context, panel
from campaign.prepared import prepared
from campaign.viewer import Viewer


@panel("campaign/panels/halted_webhooks.html", topics="webhooks")
def halted_webhooks(viewer: Viewer) -> Context:
    return {"webhooks": _halted(viewer)}


@prepared
def _halted(viewer: Viewer) -> QuerySet[Webhook]:
    """Those that stopped by themselves: a GM's own pause has no reason."""
    idle = Webhook.visible_to(viewer).exclude(state=WebhookState.ACTIVE)
    return idle.exclude(pause_reason="").order_by("id")
