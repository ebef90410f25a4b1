"""Calling, changing and closing Actions and Perk Checks."""
from collections.abc import Iterable, Mapping
from typing import Any

from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.audiences import Audience
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Invalid, Refusal
from campaign.services.editing import apply_edits
from characters.models.characters import Character
from characters.models.checks import TERMS, Check, FormerTerms
from characters.models.parties import Party
from characters.services.audiences import set_audience


def _terms(data: Data) -> str:
    difficulty = "" if data["difficulty"] is None else f", difficulty {data['difficulty']}"
    return f"{data['kind']} “{data['title']}” ({data['subject']}{difficulty})"


CHECK_CALLED = EventType(
    "check.called",
    lambda data: f"The {_terms(data)} was called.",
    SeenBy.AUDIENCE,
    "checks",
    inbox=True,
)
CHECK_CHANGED = EventType(
    "check.changed",
    lambda data: f"A check was changed, and is now the {_terms(data)}.",
    SeenBy.AUDIENCE,
    "checks",
    wakes_everybody=True,
)
CHECK_CLOSED, CHECK_REOPENED = (
    EventType(
        f"check.{verb}",
        f"The {{kind}} “{{title}}” was {verb}.",
        SeenBy.AUDIENCE,
        "checks",
        wakes_everybody=True,
    )
    for verb in ("closed", "reopened")
)


def call_check(
    *,
    command: Command,
    party: Party | None = None,
    characters: Iterable[Character] = (),
    **terms: Any,
) -> Check:
    """With no party and no characters, it is open to everybody."""
    command.viewer.require_gm(RuleSet.TOKEN)
    check = Check(campaign=command.campaign, day=command.campaign.day, **terms)
    _save(command, check, Audience(), party, characters)
    _log(command, CHECK_CALLED, check)
    return check


def edit_check(*, command: Command, check: Check, edits: Mapping[str, Any]) -> Check:
    """Giving `party` or `characters` replaces the audience. Past attempts keep their results."""
    command.viewer.require_gm(RuleSet.TOKEN)
    edits = dict(edits)
    if edits.pop("kind", check.kind) != check.kind:
        raise Invalid({"kind": ["A check keeps its kind. Close it and call another."]})
    audience = check.audience
    former = FormerTerms(
        campaign=command.campaign, called=check, party=audience.party, **_terms_of(check)
    )
    named = list(audience.characters.all())
    if not edits.keys() & {"party", "characters"}:
        edits |= {"party": audience.party, "characters": named}
    former.event = _change(command, check, **edits)
    former.save()
    former.characters.set(named)
    return check


def close_check(*, command: Command, check: Check, reason: str = "") -> Check:
    command.viewer.require_gm(RuleSet.TOKEN)
    require_open(check)
    return _set_closed(command, check, True, reason)


def reopen_check(*, command: Command, check: Check, reason: str = "") -> Check:
    """Results and lockouts stand as they were."""
    command.viewer.require_gm(RuleSet.TOKEN)
    if not check.closed:
        raise Refusal("check_open", f"“{check}” is already open.")
    return _set_closed(command, check, False, reason)


def require_open(check: Check) -> None:
    if check.closed:
        raise Refusal("check_closed", f"“{check}” is closed.")


def undo_call(*, command: Command, event: Event, reason: str) -> Check:
    command.viewer.require_gm(RuleSet.TOKEN)
    check = _check_of(event)
    if attempt := check.attempts.filter(undone=False).first():
        raise Refusal(
            "already_attempted",
            f"{attempt.character} has attempted “{check}”. Undo that first, or just close it.",
        )
    return close_check(command=command, check=check, reason=reason)


def undo_closing(*, command: Command, event: Event, reason: str) -> Check:
    return reopen_check(command=command, check=_check_of(event), reason=reason)


def undo_reopening(*, command: Command, event: Event, reason: str) -> Check:
    return close_check(command=command, check=_check_of(event), reason=reason)


def undo_edit(*, command: Command, event: Event, reason: str) -> Check:
    command.viewer.require_gm(RuleSet.TOKEN)
    check = _check_of(event)
    former = FormerTerms.objects.filter(called=check, restored=False).order_by("id").last()
    if former is None or former.event_id != event.id:
        raise Refusal("not_latest", f"Only the latest edit of “{check}” can be undone.")
    former.restored = True
    former.save(update_fields=["restored"])
    _change(command, check, former.party, former.characters.all(), reason, **_terms_of(former))
    return check


def _check_of(event: Event) -> Check:
    return Check.objects.get(audience=event.audience_id)


def _terms_of(row: Check | FormerTerms) -> dict[str, Any]:
    return {name: getattr(row, name) for name in TERMS}


def _change(
    command: Command,
    check: Check,
    party: Party | None = None,
    characters: Iterable[Character] = (),
    reason: str = "",
    **edits: Any,
) -> Event:
    changed = apply_edits(check, edits)
    if {"attribute", "perk", "difficulty"}.intersection(changed):
        check.version += 1
    _save(command, check, check.audience, party, characters)
    return _log(command, CHECK_CHANGED, check, reason)


def _save(
    command: Command,
    check: Check,
    audience: Audience,
    party: Party | None,
    characters: Iterable[Character],
) -> None:
    tested, other = ("attribute", "perk") if check.is_action else ("perk", "attribute")
    if getattr(check, tested) is None:
        raise Invalid({tested: [f"Choose the {tested.title()} that is tested."]})
    if getattr(check, other) is not None:
        raise Invalid({other: [f"This kind of check tests no {other.title()}."]})
    if check.scenery and not check.is_action:
        raise Invalid({"scenery": ["Only an Action can be scenery."]})
    audience.withheld = [] if check.announced else ["difficulty"]
    check.audience = set_audience(
        command=command, audience=audience, party=party, characters=characters
    )
    check.save()


def _set_closed(command: Command, check: Check, closed: bool, reason: str) -> Check:
    check.closed = closed
    check.save(update_fields=["closed"])
    _log(command, CHECK_CLOSED if closed else CHECK_REOPENED, check, reason)
    return check


def _log(command: Command, kind: EventType, check: Check, reason: str = "") -> Event:
    return command.log(
        kind,
        audience=check.audience,
        # Scenery is for players to come across.
        seen_by=SeenBy.GMS if check.scenery else None,
        title=check.title,
        kind=check.get_kind_display(),
        subject=str(check.subject),
        # Announcing a later difficulty mustn't give this one away.
        difficulty=check.difficulty if check.announced else None,
        secrets={"difficulty": check.difficulty},
        reason=reason,
    )
