"""Giving back the EXP that was paid, and taking back what it bought."""
from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.models.rows import one
from campaign.refusals import Refusal
from campaign.wording import listed
from characters.models.characters import CharacterLine
from characters.models.exp import ExpSpend
from characters.services.spending import buy_unlock, raise_score

SPEND_REFUNDED = EventType(
    "exp.refunded",
    "{character} gave up {name} and got {price} EXP back.",
    SeenBy.CHARACTER,
    "exp condition",
    inbox=True,
)


def refund_spend(*, command: Command, spend: ExpSpend, reason: str = "") -> ExpSpend:
    command.viewer.require_gm(RuleSet.DICE)
    character = spend.character
    if spend.refunded:
        raise Refusal("already_refunded", f"{spend.name} was already refunded.")
    if later := _built_on(spend):
        raise Refusal("has_dependants", f"Refund {listed(later)} before {spend.name}.")
    if spend.ability:
        setattr(character, spend.ability, getattr(character, spend.ability) - 1)
        character.save(update_fields=[spend.ability])
    event = command.log(
        SPEND_REFUNDED, character=character, name=spend.name, price=spend.price, reason=reason
    )
    ledger.post(CharacterLine, event, character, "unspent_exp", spend.price, cause="refunded")
    spend.refunded, spend.refund_event = True, event
    spend.save(update_fields=["refunded", "refund_event"])
    return spend


def undo_spend(*, command: Command, event: Event, reason: str) -> ExpSpend:
    spend = one(ExpSpend.objects.all(), event=event)
    return refund_spend(command=command, spend=spend, reason=reason)


def undo_refund(*, command: Command, event: Event, reason: str) -> ExpSpend:
    """Buy it again, for what the refund gave back."""
    command.viewer.require_gm()
    spend = one(ExpSpend.objects.all(), refund_event=event)
    character = spend.character
    if spend.unlock:
        return buy_unlock(
            command=command,
            character=character,
            unlock=spend.unlock,
            price=spend.price,
            reason=reason,
        )
    if getattr(character, spend.ability) + 1 != spend.score:
        raise Refusal("changed_since", f"{spend.get_ability_display()} has changed since then.")
    return raise_score(command=command, character=character, ability=spend.ability, reason=reason)


def _built_on(spend: ExpSpend) -> list[str]:
    standing = ExpSpend.objects.filter(character=spend.character_id, refunded=False)
    if spend.ability:
        later = standing.filter(ability=spend.ability, score__gt=spend.score)
    else:
        later = standing.filter(unlock__requires=spend.unlock_id)
    return list(later.order_by("-id").values_list("name", flat=True))
