from django.urls import path

from campaign.api.routes import routes
from campaign.api.webhooks import WebhookDeliveryViewSet, WebhookViewSet
from campaign.pages.views import either
from campaign.services import webhooks as services
from campaign.views import webhooks

_BUTTONS = {
    "test": (services.ask_for_test, "A test is on its way."),
    "pause": (services.pause_webhook, "Paused. Events will wait."),
    "resume": (services.resume_webhook, "Resumed."),
    "skip-backlog": (services.skip_backlog, "The events that were waiting won't be sent."),
    "remove": (services.remove_webhook, "The webhook was removed."),
}
_ONE = "webhooks/<id:webhook_id>"

pages = [
    path("webhooks/", webhooks.webhooks, name="webhooks"),
    path("webhooks/new/", either(webhooks.new_webhook, webhooks.add), name="new-webhook"),
    path(f"{_ONE}/edit/", either(webhooks.editor, webhooks.edit), name="edit-webhook"),
    *(
        path(
            f"{_ONE}/{verb}/",
            webhooks.press,
            {"service": service, "message": message},
            name=f"{verb}-webhook",
        )
        for verb, (service, message) in _BUTTONS.items()
    ),
]
api = routes({"webhooks": WebhookViewSet, "webhook-deliveries": WebhookDeliveryViewSet})
