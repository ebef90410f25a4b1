"""Letting a new character into play, sending it back, or discarding it."""

from django.conf import settings

from campaign import hooks, ledger
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character, CharacterLine, Status
from characters.models.exp import ExpSpend
from characters.rules.exp import exp_at
from characters.services.control import require_active, require_control, require_room
from characters.services.retirement import leave_play

CHARACTER_APPROVED = EventType(
    "character.approved", "{character} was approved.", SeenBy.CHARACTER, EVERY_TOPIC, inbox=True
)
CHARACTER_SENT_BACK = EventType(
    "character.sent_back",
    lambda data: f"{data['character']} was sent back for changes. {data['note']}".strip(),
    SeenBy.CHARACTER,
    "character roster approvals",
    inbox=True,
)
CHARACTER_DISCARDED = EventType(
    "character.discarded",
    "{character} was discarded before approval.",
    SeenBy.CHARACTER,
    EVERY_TOPIC,
    inbox=True,
)
CHARACTER_RESUBMITTED = EventType(
    "character.resubmitted",
    "{character} is waiting for approval again.",
    SeenBy.CHARACTER,
    EVERY_TOPIC,
)
APPROVAL_UNDONE = EventType(
    "character.unapproved",
    "{character} is waiting for approval again, and gives back what came with it: "
    "{exp} EXP, and any income and daily token.",
    SeenBy.CHARACTER,
    EVERY_TOPIC,
    inbox=True,
)


def approve_character(*, command: Command, character: Character) -> Character:
    command.viewer.require_gm()
    _require_draft(character)
    require_room(command.campaign, character.player)
    already_supplied = character.supplied_on == command.campaign.day
    character.status, character.gm_reply = Status.ACTIVE, ""
    character.supplied_on = command.campaign.day
    character.save(update_fields=["status", "gm_reply", "supplied_on"])
    event = command.log(CHARACTER_APPROVED, character=character)
    ledger.post(CharacterLine, event, character, "unspent_exp", exp_at(1), cause="advancement")
    if not already_supplied:
        for step in hooks.steps(settings.CHARACTER_ARRIVAL_STEPS):
            step(command=command, character=character, event=event)
    return character


def send_back(*, command: Command, character: Character, note: str) -> Character:
    command.viewer.require_gm()
    _require_draft(character)
    if character.status == Status.SENT_BACK:
        raise Refusal("already_sent_back", f"{character} has already been sent back.")
    character.status, character.gm_reply = Status.SENT_BACK, note
    character.save(update_fields=["status", "gm_reply"])
    command.log(CHARACTER_SENT_BACK, character=character, note=note)
    return character


def discard_character(*, command: Command, character: Character) -> Character:
    """Shelve a character that was never approved. `resubmit` brings it back."""
    require_control(command.viewer, character)
    _require_draft(character)
    if character.status == Status.DISCARDED:
        raise Refusal("already_discarded", f"{character} has already been discarded.")
    character.status = Status.DISCARDED
    character.save(update_fields=["status"])
    command.log(CHARACTER_DISCARDED, character=character)
    return character


def resubmit(*, command: Command, character: Character, reason: str = "") -> Character:
    """Join the end of the queue again."""
    require_control(command.viewer, character)
    if character.status not in (Status.SENT_BACK, Status.DISCARDED):
        raise Refusal("not_sent_back", f"{character} isn't waiting for changes.")
    character.status, character.submitted_at = Status.PENDING, command.now
    character.save(update_fields=["status", "submitted_at"])
    command.log(CHARACTER_RESUBMITTED, character=character, reason=reason)
    return character


def undo_setting_aside(*, command: Command, event: Event, reason: str) -> Character:
    command.viewer.require_gm()
    assert event.character is not None
    return resubmit(command=command, character=event.character, reason=reason)


def undo_approval(*, command: Command, event: Event, reason: str) -> Character:
    command.viewer.require_gm()
    character, today = event.character, command.campaign.day
    assert character is not None
    require_active(character)
    if obstacle := _obstacle_to_undoing(event, character, today):
        raise Refusal("already_in_play", f"{character} {obstacle}, or retire them instead.")
    undone = command.log(APPROVAL_UNDONE, character=character, exp=exp_at(1), reason=reason)
    ledger.post(CharacterLine, undone, character, "unspent_exp", -exp_at(1), cause="advancement")
    leave_play(command=command, character=character, event=undone)
    character.status = Status.PENDING
    # Supplies that come back whole were never had, so the next approval brings them again.
    character.supplied_on = 0 if event.day == today else today
    character.save(update_fields=["status", "supplied_on"])
    return character


def _obstacle_to_undoing(approval: Event, character: Character, today: int) -> str:
    if character.advancement > 1:
        return "has advanced since. Undo that first"
    if ExpSpend.objects.filter(character=character, refunded=False).exists():
        return "has spent EXP. Refund it first"
    # Income is in a ledger of the shop's, which this app can't name.
    for book in ledger.books():
        for line in book._base_manager.filter(event=approval).exclude(resource="unspent_exp"):
            if approval.day != today:
                return f"has been in play since day {approval.day}. Leave them in play"
            if getattr(line.holder, line.resource) < line.amount:
                return f"no longer has all their {book.BALANCES[line.resource]}. Undo that first"
    return ""


def _require_draft(character: Character) -> None:
    if not character.is_draft:
        raise Refusal("already_approved", f"{character} has already been approved.")
