"""Setting webhooks up. Nothing here sends: `campaign.webhooks.senders` finds what is due."""
from collections.abc import Mapping
from typing import Any

from campaign import limits
from campaign.command import Command
from campaign.event_kinds import KINDS
from campaign.event_types import EventType, SeenBy
from campaign.models.rows import one
from campaign.models.webhooks import Webhook, WebhookAudience, WebhookFormat, WebhookState
from campaign.refusals import Invalid, Refusal
from campaign.services.editing import apply_edits
from campaign.webhooks.addresses import checked_url
from campaign.webhooks.formats import FORMATS
from campaign.webhooks.generic import new_secret

ADDED, CHANGED, TESTED, PAUSED, RESUMED, SKIPPED, REMOVED = (
    EventType(f"webhook.{verb}", sentence, SeenBy.GMS, "webhooks")
    for verb, sentence in [
        ("added", "The webhook “{name}” was added."),
        ("changed", "The webhook “{name}” was changed."),
        ("tested", "A test of the webhook “{name}” was asked for."),
        ("paused", "The webhook “{name}” was paused."),
        ("resumed", "The webhook “{name}” was resumed."),
        ("skipped", "The webhook “{name}” skipped what it had yet to send."),
        ("removed", "The webhook “{name}” was removed."),
    ]
)
NEEDS_NEW_URL = "Discord no longer knows this address. Edit the webhook, and paste a new one."


def add_webhook(*, command: Command, **settings: Any) -> Webhook:
    """`name`, `format` and `url` are required. It posts what happens from now on."""
    command.viewer.require_gm()
    if Webhook.visible_to(command.viewer).count() >= limits.WEBHOOKS:
        message = f"A campaign can have {limits.WEBHOOKS} webhooks. Remove one first."
        raise Refusal("too_many_webhooks", message)
    settings = {"kinds": KINDS, **settings}
    webhook = Webhook(campaign=command.campaign, keeper=command.viewer.seat, **settings)
    webhook.url = _address(webhook, webhook.url)
    _settle_what_it_posts(webhook)
    if webhook.format == WebhookFormat.GENERIC:
        webhook.secret = new_secret()
    webhook.cursor = command.log(ADDED, name=webhook.name).number
    webhook.save()
    return webhook


def edit_webhook(*, command: Command, webhook: Webhook, edits: Mapping[str, Any]) -> Webhook:
    """A blank `url` keeps the present one."""
    webhook = _for_change(command, webhook)
    url = _address(webhook, edits["url"]) if edits.get("url") else webhook.url
    if "url" in apply_edits(webhook, {**edits, "url": url}):
        webhook.keeper = command.viewer.seat
        # What the old receiver asked for, or is about to answer, no longer counts.
        webhook.held_until = None
        webhook.forget_failures()
        if webhook.state == WebhookState.GONE:
            _activate(command, webhook)
    if webhook.audience != WebhookAudience.PARTY and "party" not in edits:
        webhook.party = None
    _settle_what_it_posts(webhook)
    return _saved(command, webhook, CHANGED)


def ask_for_test(*, command: Command, webhook: Webhook) -> Webhook:
    """It is tried once, ahead of any backlog, even while the webhook is paused."""
    webhook = _for_change(command, webhook)
    _require_live_url(webhook)
    webhook.test_asked_at = command.now
    return _saved(command, webhook, TESTED)


def pause_webhook(*, command: Command, webhook: Webhook) -> Webhook:
    webhook = _for_change(command, webhook)
    if not webhook.is_active:
        raise Refusal("webhook_paused", "That webhook is already paused.")
    webhook.state = WebhookState.PAUSED
    return _saved(command, webhook, PAUSED)


def resume_webhook(*, command: Command, webhook: Webhook) -> Webhook:
    """It carries on from where it stopped."""
    webhook = _for_change(command, webhook)
    if webhook.is_active:
        raise Refusal("webhook_active", "That webhook is already on.")
    _require_live_url(webhook)
    _activate(command, webhook)
    return _saved(command, webhook, RESUMED)


def skip_backlog(*, command: Command, webhook: Webhook) -> Webhook:
    """For old news, or a message that the receiver will never take."""
    webhook = _for_change(command, webhook)
    webhook.cursor = command.campaign.last_event
    webhook.forget_failures()
    return _saved(command, webhook, SKIPPED)


def remove_webhook(*, command: Command, webhook: Webhook) -> Webhook:
    """Deleted rather than archived, so that its address and secret are gone."""
    webhook = _for_change(command, webhook)
    Webhook.objects.filter(pk=webhook.pk).delete()
    command.log(REMOVED, name=webhook.name)
    return webhook


def halt_webhook(*, command: Command, webhook: Webhook, state: WebhookState, reason: str) -> None:
    """A sender gives up, unless a GM has removed the webhook or changed its address meanwhile."""
    unchanged = Webhook.objects.filter(pk=webhook.pk, url=webhook.url).exclude(state=state)
    if unchanged.update(state=state, pause_reason=reason, test_asked_at=None):
        command.log(PAUSED, name=webhook.name, reason=reason)


def _for_change(command: Command, webhook: Webhook) -> Webhook:
    command.viewer.require_gm()
    # Senders write to the row without the campaign's lock, so it has a lock of its own.
    return one(Webhook.objects.select_for_update(), pk=webhook.pk)


def _saved(command: Command, webhook: Webhook, kind: EventType) -> Webhook:
    webhook.save()
    command.log(kind, name=webhook.name)
    return webhook


def _address(webhook: Webhook, url: str) -> str:
    return FORMATS[webhook.format].address(checked_url(url))


def _settle_what_it_posts(webhook: Webhook) -> None:
    if (webhook.audience == WebhookAudience.PARTY) != (webhook.party_id is not None):
        raise Invalid({"party": ["Choose a party for the audience “One party”, and for no other."]})
    webhook.kinds = [kind for kind in KINDS if kind in webhook.kinds]
    if not webhook.kinds:
        raise Invalid({"kinds": ["Choose at least one kind of event."]})


def _activate(command: Command, webhook: Webhook) -> None:
    webhook.state, webhook.pause_reason = WebhookState.ACTIVE, ""
    webhook.keeper = command.viewer.seat
    webhook.forget_failures()


def _require_live_url(webhook: Webhook) -> None:
    if webhook.needs_new_url:
        raise Refusal("webhook_gone", NEEDS_NEW_URL)
