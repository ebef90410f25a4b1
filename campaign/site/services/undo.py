"""Undo: which ordinary service reverses each type of event."""
from django.db.models import QuerySet

from campaign import limits
from campaign.command import Command
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.services.undoing import Undo
from campaign.viewer import Viewer
from campaign.writes import rehearse
from characters.services import (
    adjustments,
    advancement,
    approval,
    attempts,
    bonus_exp,
    checks,
    exp_requests,
    fatigue,
    handover,
    refunds,
    retirement,
    trait_changes,
)
from clocks.services import undoing
from shop.services import inventory, order_undoing, purchases
from shop.services.adjustments import undo_savings_adjustment

_REVERSALS: dict[str, Undo] = {
    "character.approved": approval.undo_approval,
    "character.sent_back character.discarded": approval.undo_setting_aside,
    "character.retired": retirement.undo_retirement,
    "character.returned": retirement.undo_return,
    "character.handed_over": handover.undo_handover,
    "character.traits_changed": trait_changes.undo_trait_change,
    "score.raised unlock.bought": refunds.undo_spend,
    "exp.refunded": refunds.undo_refund,
    "cap.raised cap.lowered": advancement.undo_cap_change,
    "character.advanced": advancement.undo_advance,
    "exp_request.sent": exp_requests.undo_request,
    "exp_request.declined exp_request.cancelled": exp_requests.reopen_request,
    "flaw.proposed": bonus_exp.undo_proposal,
    "flaw.declined flaw.cancelled": bonus_exp.reopen_flaw,
    "bonus_exp.granted": bonus_exp.undo_grant,
    "bonus_exp.taken_back": bonus_exp.undo_take_back,
    "check.called": checks.undo_call,
    "check.changed": checks.undo_edit,
    "check.closed": checks.undo_closing,
    "check.reopened": checks.undo_reopening,
    "attempt.made": attempts.undo_attempt,
    "attempt.reopened": attempts.undo_reopening_for,
    "lockout.lifted": attempts.undo_lifting,
    "tokens.adjusted speed.adjusted max_ap.adjusted": adjustments.undo_adjustment,
    "fatigue.adjusted inspiration.adjusted inspiration.granted": adjustments.undo_adjustment,
    "fatigue.taken fatigue.avoided": fatigue.undo_fatigue_answer,
    "purchase.made": purchases.undo_purchase,
    "order.placed": order_undoing.undo_order,
    "order.finished": order_undoing.undo_finish,
    "order.delayed": order_undoing.undo_delay,
    "order.cancelled": order_undoing.undo_cancellation,
    "item.used item.discarded item.given item.taken": inventory.undo_item_change,
    "money.given money.taken": undo_savings_adjustment,
    "roll.started roll.cast roll.resolved": undoing.undo_roll,
    "roll.rerolled": undoing.undo_reroll,
    "clock.ticked clock.resized": undoing.undo_change,
    "clock.started": undoing.undo_start,
    "clock.archived": undoing.undo_archive,
    "clock.reopened": undoing.undo_reopen,
    "help.offered": undoing.undo_offer,
}
UNDO = {name: service for names, service in _REVERSALS.items() for name in names.split()}


def can_undo(event: Event) -> bool:
    """Whether it is worth offering; the service may still find an obstacle."""
    return event.type in UNDO and event.undoes_id is None and not hasattr(event, "undone_by")


def done_together(event: Event) -> QuerySet[Event]:
    """It and the others of its type from one command, such as a gift to all, that still stand."""
    nearby = (event.number - limits.UNDO_REACH, event.number + limits.UNDO_REACH)
    events = Event.objects.filter(campaign_id=event.campaign_id, number__range=nearby)
    alike = events.filter(type=event.type, at=event.at, actor_id=event.actor_id)
    # As a filter, SQLite would take the events that undo nothing for few, and read them all.
    return alike.exclude(undoes__isnull=False).filter(undone_by=None).order_by("-number")


def undo_event(
    *, command: Command, event: Event, reason: str = "", together: bool = False
) -> list[Event]:
    """Append the reverse of the event, or of all `done_together`, and return what was appended."""
    command.viewer.require_gm()
    if hasattr(event, "undone_by"):
        raise Refusal("already_undone", "That has already been undone.")
    if not can_undo(event):
        raise Refusal("cannot_undo", "That is not something that can be undone.")
    before = command.campaign.last_event
    for each in done_together(event) if together else [event]:
        command.undoing = each
        UNDO[each.type](command=command, event=each, reason=reason)
    return list(Event.visible_to(command.viewer).filter(number__gt=before).order_by("number"))


def preview_undo(viewer: Viewer, event_id: int) -> list[str]:
    """The sentences that undoing would log, or the refusal that it would meet."""

    def work(command: Command) -> list[str]:
        event = Event.fetch(command.viewer, event_id)
        return [each.text_for(viewer) for each in undo_event(command=command, event=event)]

    return rehearse(viewer, work)
