"""Attempting a check, and a GM's second chances."""
from typing import Any

from campaign import ledger
from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from campaign.wording import counted
from characters.models.characters import Character, CharacterLine
from characters.models.checks import Attempt, Check
from characters.rules.checks import LOCKOUT, judge
from characters.services.checks import require_open
from characters.services.control import require_in_play
from characters.services.standings import standing_at, standing_attempts
from characters.services.tokens import reverse_tokens, spend_tokens


def _result(data: Data) -> str:
    total = f"{data['subject']} {data['score']}"
    if data["tokens"]:
        total += f" + {counted(data['tokens'], 'token')}"
    verb = "passed" if data["success"] else "failed"
    gain = f", and earned {counted(data['earned'], 'token')}" if data["earned"] else ""
    return f"{data['character']} {verb} “{data['title']}” with {total}{gain}."


ATTEMPT_MADE = EventType("attempt.made", _result, SeenBy.CHARACTER, "checks tokens", inbox=True)
ATTEMPT_UNDONE, ATTEMPT_SET_ASIDE, ATTEMPT_REINSTATED, LOCKOUT_LIFTED, LOCKOUT_RESTORED = (
    EventType(name, sentence, SeenBy.CHARACTER, "checks tokens", inbox=True)
    for name, sentence in [
        ("attempt.undone", "{character}'s attempt at “{title}” was undone. {effect}."),
        ("attempt.reopened", "{character} may try “{title}” afresh."),
        ("attempt.reinstated", "{character}'s last attempt at “{title}” counts again."),
        ("lockout.lifted", "{character} is no longer locked out of “{title}”."),
        ("lockout.restored", "{character}'s lockout from “{title}” runs its full hour."),
    ]
)


def attempt_check(
    *, command: Command, check: Check, character: Character, tokens: int = 0
) -> Attempt:
    command.viewer.require_rules(RuleSet.TOKEN)
    require_in_play(command.viewer, character)
    require_open(check)
    standing = standing_at(check, character, command.now)
    if standing is None:
        raise Refusal("not_in_audience", f"“{check}” isn't open to {character}.")
    standing.require_allowed(tokens)

    made = {"score": standing.score, "tokens": tokens}
    outcome = judge(is_action=check.is_action, difficulty=check.difficulty, **made)
    event = _log(
        command,
        ATTEMPT_MADE,
        check,
        character,
        subject=str(check.subject),
        success=outcome.success,
        earned=outcome.consolation,
        **made,
    )
    spend_tokens(character=character, count=tokens, event=event, cause="committed")
    ledger.post(
        CharacterLine, event, character, "earned_tokens", outcome.consolation, cause="earned"
    )
    check.attempts.filter(character=character, is_latest=True).update(is_latest=False)
    return Attempt.objects.create(
        campaign=command.campaign,
        called=check,
        character=character,
        event=event,
        day=command.campaign.day,
        at=command.now,
        version=check.version,
        difficulty=check.difficulty,
        success=outcome.success,
        locked_until=command.now + LOCKOUT if outcome.locks_out else None,
        **made,
    )


def lift_lockout(*, command: Command, check: Check, character: Character) -> Attempt:
    """A retry must still beat the total that failed."""
    command.viewer.require_gm(RuleSet.TOKEN)
    attempt = standing_attempts().filter(called=check, character=character).first()
    if attempt is None or not attempt.is_locked(command.now):
        raise Refusal("not_locked_out", f"{character} isn't locked out of “{check}”.")
    attempt.locked_until = None
    attempt.lifting = _log(command, LOCKOUT_LIFTED, check, character)
    attempt.save(update_fields=["locked_until", "lifting"])
    return attempt


def reopen_for(*, command: Command, check: Check, character: Character) -> Attempt:
    """The character starts afresh. Tokens that were spent or earned stay so."""
    command.viewer.require_gm(RuleSet.TOKEN)
    require_open(check)
    attempt = standing_attempts().filter(called=check, character=character).first()
    if attempt is None:
        raise Refusal("not_attempted", f"“{check}” is already open to {character}.")
    attempt.reopening = _log(command, ATTEMPT_SET_ASIDE, check, character)
    attempt.save(update_fields=["reopening"])
    return attempt


def undo_attempt(*, command: Command, event: Event, reason: str) -> Attempt:
    attempt = _latest(command, event=event)
    check = attempt.called
    details = {"audience": check.audience, "title": check.title, "reason": reason}
    reverse_tokens(command=command, event=event, kind=ATTEMPT_UNDONE, **details)
    attempt.undone, attempt.is_latest = True, False
    attempt.save(update_fields=["undone", "is_latest"])
    earlier = check.attempts.filter(character=attempt.character_id, undone=False)
    if previous := earlier.order_by("id").last():
        previous.is_latest = True
        previous.save(update_fields=["is_latest"])
    return attempt


def undo_lifting(*, command: Command, event: Event, reason: str) -> Attempt:
    attempt = _latest(command, lifting=event)
    attempt.lifting, attempt.locked_until = None, attempt.at + LOCKOUT
    attempt.save(update_fields=["locked_until", "lifting"])
    _log(command, LOCKOUT_RESTORED, attempt.called, attempt.character, reason=reason)
    return attempt


def undo_reopening_for(*, command: Command, event: Event, reason: str) -> Attempt:
    attempt = _latest(command, reopening=event)
    attempt.reopening = None
    attempt.save(update_fields=["reopening"])
    _log(command, ATTEMPT_REINSTATED, attempt.called, attempt.character, reason=reason)
    return attempt


def _latest(command: Command, **pointing_at: Event) -> Attempt:
    """The attempt that an undo is about, provided that no later one builds on it."""
    command.viewer.require_gm(RuleSet.TOKEN)
    attempt = Attempt.objects.filter(undone=False, **pointing_at).first()
    if attempt is None:
        raise Refusal("already_undone", "That has already been undone.")
    if not attempt.is_latest:
        raise Refusal(
            "not_latest",
            f"{attempt.character} has tried “{attempt.called}” again since. Undo that first.",
        )
    return attempt


def _log(
    command: Command, kind: EventType, check: Check, character: Character, **data: Any
) -> Event:
    return command.log(
        kind, character=character, audience=check.audience, title=check.title, **data
    )
