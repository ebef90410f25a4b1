"""Buying Ability Score steps, Abilities and Skills with EXP."""
from collections.abc import Container

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.campaigns import RuleSet
from campaign.refusals import Refusal
from characters.models.characters import Character, CharacterLine
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.rules.scores import HIGHEST_SCORE, step_cost
from characters.services.control import require_in_play
from characters.services.skills import owned_unlocks

SCORE_RAISED = EventType(
    "score.raised",
    "{character} raised {ability} to {score} for {price} EXP.",
    SeenBy.CHARACTER,
    "exp",
    inbox=True,
)
UNLOCK_BOUGHT = EventType(
    "unlock.bought",
    "{character} learned {name} for {price} EXP.",
    SeenBy.CHARACTER,
    "exp condition",
    inbox=True,
)


def raise_score(
    *,
    command: Command,
    character: Character,
    ability: str,
    quoted_price: int | None = None,
    reason: str = "",
) -> ExpSpend:
    """A `quoted_price` is the one that the buyer saw, and any other is refused."""
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, character)
    score, title = getattr(character, ability) + 1, ability.title()
    if score > HIGHEST_SCORE:
        raise Refusal("score_at_maximum", f"{title} can't go above {HIGHEST_SCORE}.")
    price = step_cost(score)
    setattr(character, ability, score)
    character.save(update_fields=[ability])
    event = command.log(
        SCORE_RAISED, character=character, ability=title, score=score, price=price, reason=reason
    )
    spend = ExpSpend(name=f"{title} {score}", ability=ability, score=score, price=price)
    spend.character, spend.event = character, event
    return _pay(command, spend, quoted_price)


def buy_unlock(
    *,
    command: Command,
    character: Character,
    unlock: Unlock,
    price: int | None = None,
    quoted_price: int | None = None,
    reason: str = "",
) -> ExpSpend:
    """`price` replaces today's, to restore a purchase that was refunded."""
    command.viewer.require_rules(RuleSet.DICE)
    require_in_play(command.viewer, character)
    owned = owned_unlocks(command.campaign, [character.id])[character.id]
    require_within_reach(character, unlock, {each.id for each in owned})
    price = unlock.cost if price is None else price
    event = command.log(
        UNLOCK_BOUGHT, character=character, name=unlock.name, price=price, reason=reason
    )
    spend = ExpSpend(character=character, event=event, name=unlock.name, unlock=unlock, price=price)
    return _pay(command, spend, quoted_price)


def require_within_reach(character: Character, unlock: Unlock, owned: Container[int]) -> None:
    if unlock.id in owned:
        raise Refusal("already_owned", f"{character} already has {unlock}.")
    if not unlock.is_offered:
        raise Refusal("not_offered", f"{unlock} is no longer offered.")
    if unlock.requires_id and unlock.requires_id not in owned:
        raise Refusal("prerequisite_missing", f"{unlock} needs {unlock.requires} first.")


def _pay(command: Command, spend: ExpSpend, quoted_price: int | None) -> ExpSpend:
    character = spend.character
    if quoted_price not in (None, spend.price):
        message = f"{spend.name} now costs {spend.price} EXP. Open it again to pay that."
        raise Refusal("price_changed", message)
    if spend.price > character.unspent_exp:
        raise Refusal(
            "not_enough_exp",
            f"{spend.name} costs {spend.price} EXP, and {character} has {character.unspent_exp}.",
        )
    ledger.post(CharacterLine, spend.event, character, "unspent_exp", -spend.price, cause="spent")
    spend.campaign = command.campaign
    spend.save()
    return spend
