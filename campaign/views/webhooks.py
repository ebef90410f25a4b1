from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db.models import Prefetch
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone

from campaign.command import Command
from campaign.event_kinds import KINDS
from campaign.forms.webhooks import USUAL_KINDS, NewWebhookForm, WebhookForm
from campaign.models.webhooks import Webhook, WebhookDelivery
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secrets import Made, SecretDialog
from campaign.pages.views import Done, action, for_members, page
from campaign.services.webhooks import NEEDS_NEW_URL, add_webhook, edit_webhook
from campaign.viewer import Viewer

# Deliveries aren't events, so the page asks again while some are on their way.
LOOK_AGAIN = timedelta(seconds=2)
NEW_WEBHOOK = SecretDialog(
    NewWebhookForm,
    title="New webhook",
    submit="Add webhook",
    listed_at="webhooks",
    repeat=Made(
        "Already added",
        "A signing secret is sent once. If you missed it, remove the webhook and add it again.",
    ),
)


@page(gm=True)
def webhooks(request: PageRequest, viewer: Viewer) -> HttpResponse:
    latest_first = Prefetch("deliveries", WebhookDelivery.objects.order_by("-id"))
    rows = Webhook.visible_to(viewer).select_related("party").prefetch_related(latest_first)
    return show(
        request,
        "campaign/webhooks.html",
        webhooks=rows.order_by("id"),
        kinds=KINDS,
        needs_new_url=NEEDS_NEW_URL,
        look_again_at=timezone.now() + LOOK_AGAIN,
    )


@page(gm=True)
def new_webhook(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return NEW_WEBHOOK.ask(request, NewWebhookForm(viewer, initial={"kinds": USUAL_KINDS}))


@for_members
def add(request: PageRequest) -> HttpResponseBase:
    def make(**terms: Any) -> Made:
        if secret := add_webhook(**terms).secret:
            lead = "The receiver checks each message with it. Copy it now: it won't be shown again."
            return Made("Your signing secret", lead, secret)
        lead = "What happens from now on will appear in the channel. Send a test to see it work."
        return Made("Webhook added", lead)

    request.viewer.require_gm()
    return NEW_WEBHOOK.answer(request, make)


@page(gm=True)
def editor(request: PageRequest, viewer: Viewer, webhook_id: int) -> HttpResponse:
    webhook = Webhook.fetch(viewer, webhook_id)
    form = WebhookForm(viewer, instance=webhook)
    lead = f"It posts to {webhook.host}."
    return show_form(request, form, title=f"Edit {webhook.name}", lead=lead, submit="Save")


@action(gm=True)
def edit(request: PageRequest, command: Command, webhook_id: int) -> Done:
    webhook = Webhook.fetch(command.viewer, webhook_id)
    edits = read(request, command.viewer, WebhookForm, instance=webhook)
    return Done(f"Saved “{edit_webhook(command=command, webhook=webhook, edits=edits).name}”.")


@action(gm=True)
def press(
    request: PageRequest,
    command: Command,
    webhook_id: int,
    service: Callable[..., Webhook],
    message: str,
) -> Done:
    """One of the buttons on a webhook's card."""
    service(command=command, webhook=Webhook.fetch(command.viewer, webhook_id))
    return Done(message)
