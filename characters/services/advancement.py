"""The Advancement cap, and raising characters to it."""
from collections.abc import Iterable

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import Campaign, RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character, CharacterLine
from characters.models.exp import ExpRequest, PetitionStatus
from characters.models.parties import Party
from characters.rules.exp import exp_at
from characters.services.audiences import chosen_characters
from characters.services.control import require_active
from characters.services.petitions import needs_another_gm, require_impartial, settle

CAP_RAISED = EventType(
    "cap.raised",
    "The Advancement cap rose to {cap}. Every character below it may ask for EXP.",
    SeenBy.EVERYBODY,
    "exp roster approvals",
    inbox=True,
)
CAP_LOWERED = EventType(
    "cap.lowered",
    "The Advancement cap fell to {cap}. Nobody loses EXP.",
    SeenBy.EVERYBODY,
    "exp roster approvals",
)
CHARACTER_ADVANCED = EventType(
    "character.advanced",
    "{character} reached Advancement {advancement} and gained {exp} EXP.",
    SeenBy.CHARACTER,
    "exp roster approvals",
    inbox=True,
)
ADVANCEMENT_UNDONE = EventType(
    "advancement.undone",
    "{character} went back to Advancement {advancement} and gave up {exp} EXP.",
    SeenBy.CHARACTER,
    "exp roster approvals",
    inbox=True,
)


def set_cap(*, command: Command, cap: int, reason: str = "") -> Campaign:
    command.viewer.require_gm()
    campaign = command.campaign
    previous, campaign.advancement_cap = campaign.advancement_cap, cap
    if cap != previous:
        command.viewer.require_gm(RuleSet.DICE)
        change = CAP_RAISED if cap > previous else CAP_LOWERED
        command.log(change, cap=cap, previous=previous, reason=reason)
    return campaign


def undo_cap_change(*, command: Command, event: Event, reason: str) -> Campaign:
    if command.campaign.advancement_cap != event.data["cap"]:
        raise Refusal("changed_since", "The cap has changed again since then.")
    return set_cap(command=command, cap=event.data["previous"], reason=reason)


def require_below_cap(campaign: Campaign, character: Character) -> None:
    if character.advancement >= campaign.advancement_cap:
        raise Refusal(
            "at_cap",
            f"{character} is at Advancement {character.advancement}, "
            f"and the cap is {campaign.advancement_cap}.",
        )


def advance_character(*, command: Command, character: Character, reason: str) -> Character:
    """Straight to the cap. That also approves its open request, if it has one."""
    command.viewer.require_gm(RuleSet.DICE)
    require_active(character)
    require_below_cap(command.campaign, character)
    request = ExpRequest.objects.filter(character=character, status=PetitionStatus.OPEN).first()
    if request:
        require_impartial(command.viewer, character)
    _advance(command, character, request, reason)
    return character


def advance_characters(
    *,
    command: Command,
    reason: str,
    characters: Iterable[Character] = (),
    party: Party | None = None,
    cap: int | None = None,
) -> list[Character]:
    """Set any new cap, then advance those who can be. Naming nobody means everybody."""
    command.viewer.require_gm(RuleSet.DICE)
    set_cap(command=command, cap=cap or command.campaign.advancement_cap)
    waiting = ExpRequest.objects.filter(campaign=command.campaign, status=PetitionStatus.OPEN)
    requests = {request.character_id: request for request in waiting}
    chosen = chosen_characters(command.campaign, characters, party)
    advancing = [
        character
        for character in chosen.filter(advancement__lt=command.campaign.advancement_cap)
        if not (character.id in requests and needs_another_gm(command.viewer, character))
    ]
    if not advancing:
        message = "None of them is below the cap and yours to advance. Choose a higher cap."
        raise Refusal("at_cap", message, field="cap")
    for character in advancing:
        _advance(command, character, requests.get(character.id), reason)
    return advancing


def undo_advance(*, command: Command, event: Event, reason: str) -> Character:
    command.viewer.require_gm(RuleSet.DICE)
    character, previous, exp = event.character, event.data["previous"], event.data["exp"]
    assert character is not None
    if character.advancement != event.data["advancement"]:
        raise Refusal("changed_since", f"Undo {character}'s later Advancement first.")
    require_unspent(character, exp)
    character.advancement = previous
    character.save(update_fields=["advancement"])
    undone = command.log(
        ADVANCEMENT_UNDONE, character=character, advancement=previous, exp=exp, reason=reason
    )
    ledger.post(CharacterLine, undone, character, "unspent_exp", -exp, cause="undone")
    for request in ExpRequest.objects.filter(event=event):
        settle(request, PetitionStatus.TAKEN_BACK, undone, reason)
    return character


def require_unspent(character: Character, exp: int) -> None:
    if character.unspent_exp < exp:
        raise Refusal(
            "exp_already_spent",
            f"That takes back {exp} EXP, and {character} has {character.unspent_exp} unspent. "
            "Refund a purchase first.",
        )


def _advance(
    command: Command, character: Character, request: ExpRequest | None, reason: str
) -> None:
    previous, cap = character.advancement, command.campaign.advancement_cap
    exp = exp_at(cap) - exp_at(previous)
    character.advancement = cap
    character.save(update_fields=["advancement"])
    event = command.log(
        CHARACTER_ADVANCED,
        character=character,
        advancement=cap,
        previous=previous,
        exp=exp,
        reason=reason,
    )
    ledger.post(CharacterLine, event, character, "unspent_exp", exp, cause="advancement")
    if request:
        settle(request, PetitionStatus.APPROVED, event, reason)
