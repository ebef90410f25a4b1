"""Flaws, Scars and other EXP that lies outside the cap."""
from typing import Any

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.refusals import Refusal
from characters.models.characters import Character, CharacterLine
from characters.models.exp import BonusExp, BonusKind, PetitionStatus
from characters.services.advancement import require_unspent
from characters.services.control import require_active, require_control
from characters.services.petitions import left_by, require_impartial, require_open, settle

FLAW_PROPOSED = EventType(
    "flaw.proposed",
    "{character} proposed {title}, for {amount} bonus EXP.",
    SeenBy.CHARACTER,
    "exp approvals",
)
FLAW_DECLINED, FLAW_CANCELLED, FLAW_REOPENED = (
    EventType(
        f"flaw.{verb}",
        f"{{character}}'s proposal of {{title}} was {verb}.",
        SeenBy.CHARACTER,
        "exp approvals",
        inbox=True,
    )
    for verb in ("declined", "cancelled", "reopened")
)
BONUS_GRANTED = EventType(
    "bonus_exp.granted",
    "{character} gained {amount} bonus EXP for {title}.",
    SeenBy.CHARACTER,
    "exp condition approvals",
    inbox=True,
)
BONUS_TAKEN_BACK = EventType(
    "bonus_exp.taken_back",
    "{character} gave up {title} and its {amount} bonus EXP.",
    SeenBy.CHARACTER,
    "exp condition",
    inbox=True,
)


def propose_flaw(*, command: Command, character: Character, **terms: Any) -> BonusExp:
    """`terms` are `name`, `amount`, `trade_off`, and any `speed_change` and `max_ap_change`."""
    _require_may_propose(command, character)
    flaw = _draft(command, character, kind=BonusKind.FLAW, **terms)
    return settle(flaw, PetitionStatus.OPEN, _log(command, FLAW_PROPOSED, flaw))


def grant_bonus(*, command: Command, character: Character, **terms: Any) -> BonusExp:
    """`terms` are as for `propose_flaw`, with a `kind`."""
    command.viewer.require_gm(RuleSet.DICE)
    return _grant(command, _draft(command, character, **terms), "")


def approve_flaw(*, command: Command, flaw: BonusExp, note: str = "") -> BonusExp:
    command.viewer.require_gm(RuleSet.DICE)
    require_open(flaw)
    require_impartial(command.viewer, flaw.character)
    return _grant(command, flaw, note)


def decline_flaw(*, command: Command, flaw: BonusExp, note: str = "") -> BonusExp:
    command.viewer.require_gm(RuleSet.DICE)
    require_open(flaw)
    return settle(flaw, PetitionStatus.DECLINED, _log(command, FLAW_DECLINED, flaw, note), note)


def withdraw_flaw(*, command: Command, flaw: BonusExp, reason: str = "") -> BonusExp:
    command.viewer.require_rules(RuleSet.DICE)
    require_control(command.viewer, flaw.character)
    require_open(flaw)
    return cancel_proposal(command=command, flaw=flaw, reason=reason)


def cancel_proposal(*, command: Command, flaw: BonusExp, reason: str = "") -> BonusExp:
    return settle(flaw, PetitionStatus.CANCELLED, _log(command, FLAW_CANCELLED, flaw, reason))


def take_back_bonus(*, command: Command, bonus: BonusExp, reason: str = "") -> BonusExp:
    command.viewer.require_gm(RuleSet.DICE)
    if not bonus.stands:
        raise Refusal("not_granted", f"{bonus.character} doesn't have that bonus EXP.")
    require_unspent(bonus.character, bonus.amount)
    event = _log(command, BONUS_TAKEN_BACK, bonus, reason)
    _post(event, bonus.character, -bonus.amount)
    return settle(bonus, PetitionStatus.TAKEN_BACK, event, reason)


def undo_proposal(*, command: Command, event: Event, reason: str) -> BonusExp:
    command.viewer.require_gm(RuleSet.DICE)
    return withdraw_flaw(command=command, flaw=left_by(BonusExp, event), reason=reason)


def reopen_flaw(*, command: Command, event: Event, reason: str) -> BonusExp:
    """Undo a decline or a cancellation: the Flaw takes its old place in the queue."""
    command.viewer.require_gm(RuleSet.DICE)
    flaw = left_by(BonusExp, event)
    _require_may_propose(command, flaw.character)
    return settle(flaw, PetitionStatus.OPEN, _log(command, FLAW_REOPENED, flaw, reason))


def undo_grant(*, command: Command, event: Event, reason: str) -> BonusExp:
    return take_back_bonus(command=command, bonus=left_by(BonusExp, event), reason=reason)


def undo_take_back(*, command: Command, event: Event, reason: str) -> BonusExp:
    command.viewer.require_gm(RuleSet.DICE)
    return _grant(command, left_by(BonusExp, event), reason)


def _require_may_propose(command: Command, character: Character) -> None:
    command.viewer.require_rules(RuleSet.DICE)
    require_control(command.viewer, character)
    if character.is_shelved:
        require_active(character)


def _draft(command: Command, character: Character, **terms: Any) -> BonusExp:
    return BonusExp(
        campaign=command.campaign, character=character, submitted_at=command.now, **terms
    )


def _grant(command: Command, bonus: BonusExp, note: str) -> BonusExp:
    require_active(bonus.character)
    event = _log(command, BONUS_GRANTED, bonus, note)
    _post(event, bonus.character, bonus.amount)
    return settle(bonus, PetitionStatus.APPROVED, event, note)


def _post(event: Event, character: Character, amount: int) -> None:
    ledger.post(CharacterLine, event, character, "unspent_exp", amount, cause="bonus")
    character.bonus_exp += amount
    character.save(update_fields=["bonus_exp"])


def _log(command: Command, kind: EventType, bonus: BonusExp, reason: str = "") -> Event:
    noun = "special circumstance" if bonus.kind == BonusKind.OTHER else bonus.get_kind_display()
    return command.log(
        kind,
        character=bonus.character,
        title=f"the {noun} “{bonus.name}”" if bonus.name else f"a {noun}",
        amount=bonus.amount,
        trade_off=bonus.trade_off,
        reason=reason,
    )
