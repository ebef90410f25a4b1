"""Asking to advance, with the story of how the character grew."""
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character
from characters.models.exp import BonusExp, ExpRequest, PetitionStatus
from characters.services.advancement import advance_character, require_below_cap
from characters.services.bonus_exp import cancel_proposal
from characters.services.control import require_control, require_in_play
from characters.services.petitions import left_by, require_open, settle
from characters.services.retirement import CHARACTER_RETIRED

REQUEST_SENT = EventType(
    "exp_request.sent", "{character} asked to advance.", SeenBy.CHARACTER, "exp approvals"
)
REQUEST_DECLINED, REQUEST_CANCELLED, REQUEST_REOPENED = (
    EventType(
        f"exp_request.{verb}",
        f"{{character}}'s request to advance was {verb}.",
        SeenBy.CHARACTER,
        "exp approvals",
        inbox=True,
    )
    for verb in ("declined", "cancelled", "reopened")
)


def request_exp(*, command: Command, character: Character, story: str) -> ExpRequest:
    _require_may_ask(command, character)
    return ExpRequest.objects.create(
        campaign=command.campaign,
        character=character,
        story=story,
        submitted_at=command.now,
        event=command.log(REQUEST_SENT, character=character),
    )


def approve_request(*, command: Command, request: ExpRequest, note: str = "") -> ExpRequest:
    command.viewer.require_gm(RuleSet.DICE)
    require_open(request)
    advance_character(command=command, character=request.character, reason=note)
    request.refresh_from_db()
    return request


def decline_request(*, command: Command, request: ExpRequest, note: str = "") -> ExpRequest:
    command.viewer.require_gm(RuleSet.DICE)
    require_open(request)
    event = command.log(REQUEST_DECLINED, character=request.character, reason=note)
    return settle(request, PetitionStatus.DECLINED, event, note)


def withdraw_request(*, command: Command, request: ExpRequest, reason: str = "") -> ExpRequest:
    command.viewer.require_rules(RuleSet.DICE)
    require_control(command.viewer, request.character)
    require_open(request)
    return _cancel(command, request, reason)


def cancel_open_requests(*, command: Command, character: Character, event: Event) -> None:
    """A retiring character leaves nothing in the approval queue."""
    for request in ExpRequest.objects.filter(character=character, status=PetitionStatus.OPEN):
        _cancel(command, request, "")
    # One whose approval is undone goes back to the queue, and its Flaws stay there with it.
    if event.type != CHARACTER_RETIRED.name:
        return
    for flaw in BonusExp.objects.filter(character=character, status=PetitionStatus.OPEN):
        cancel_proposal(command=command, flaw=flaw)


def undo_request(*, command: Command, event: Event, reason: str) -> ExpRequest:
    command.viewer.require_gm(RuleSet.DICE)
    return withdraw_request(command=command, request=left_by(ExpRequest, event), reason=reason)


def reopen_request(*, command: Command, event: Event, reason: str) -> ExpRequest:
    """Undo a decline or a cancellation: the request takes its old place in the queue."""
    command.viewer.require_gm(RuleSet.DICE)
    request = left_by(ExpRequest, event)
    _require_may_ask(command, request.character)
    reopened = command.log(REQUEST_REOPENED, character=request.character, reason=reason)
    return settle(request, PetitionStatus.OPEN, reopened)


def _require_may_ask(command: Command, character: Character) -> None:
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, character)
    require_below_cap(command.campaign, character)
    if ExpRequest.objects.filter(character=character, status=PetitionStatus.OPEN).exists():
        raise Refusal("request_open", f"{character} already has a request waiting for a GM.")


def _cancel(command: Command, request: ExpRequest, reason: str) -> ExpRequest:
    event = command.log(REQUEST_CANCELLED, character=request.character, reason=reason)
    return settle(request, PetitionStatus.CANCELLED, event)
