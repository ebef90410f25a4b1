from collections.abc import Callable
from datetime import timedelta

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
from campaign.pages.views import Done, act, action, for_members, page
from campaign.refusals import Invalid
from campaign.services.webhooks import NEEDS_NEW_URL, add_webhook, edit_webhook
from campaign.viewer import Viewer

# Deliveries aren't events, so the page asks again while some are on their way.
LOOK_AGAIN = timedelta(seconds=2)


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
    form = NewWebhookForm(viewer, initial={"kinds": USUAL_KINDS})
    return show(request, "campaign/new_webhook.html", form=form)


@for_members
def add(request: PageRequest) -> HttpResponseBase:
    """Answers with the secret itself: a `Done` would put it in a receipt or a cookie."""
    request.viewer.require_gm()
    added = None

    def work(command: Command) -> Done:
        nonlocal added
        added = add_webhook(command=command, **read(request, command.viewer, NewWebhookForm))
        return Done()

    try:
        act(request, work)
    except Invalid as invalid:
        # The answer replaces the dialog, so the service's objections go beside their fields here.
        form = getattr(request, "form", None)
        if not request.htmx or form is None or form.errors:
            raise
        for name, messages in invalid.errors.items():
            form.add_error(name, " ".join(messages))
        return show(request, "campaign/new_webhook.html", form=form)
    return show(request, "campaign/webhook_added.html", webhook=added)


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
