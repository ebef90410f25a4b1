"""Action Tokens, as they come and go."""
from collections import Counter
from typing import Any

from django.db.models import F, Value

from campaign import ledger
from campaign.command import Command
from campaign.event_types import EventType
from campaign.models.events import Event
from campaign.wording import counted, listed
from characters.models.characters import Character, CharacterLine, Status
from characters.rules.checks import split_spending


def spend_tokens(*, character: Character, count: int, event: Event, cause: str) -> None:
    spent = split_spending(count, daily=character.daily_tokens)
    ledger.post(CharacterLine, event, character, "daily_tokens", -spent.daily, cause=cause)
    ledger.post(CharacterLine, event, character, "earned_tokens", -spent.earned, cause=cause)


def reverse_tokens(*, command: Command, event: Event, kind: EventType, **details: Any) -> Event:
    """Take back what an event did to tokens, and log a `kind` whose `effect` says what moved."""
    character, campaign = event.character, command.campaign
    assert character is not None
    same_day = event.day == campaign.day
    unexpired = {
        "daily_tokens": same_day and character.is_active,
        "earned_tokens": same_day or not campaign.earned_tokens_expire,
    }
    changes: Counter[str] = Counter()
    for line in CharacterLine.objects.filter(event=event, holder=character).order_by("id"):
        if unexpired[line.resource]:
            changes[line.resource] -= line.amount
    moves = [
        f"{'gets back' if amount > 0 else 'loses'} "
        + counted(abs(amount), resource.replace("_tokens", " token"))
        for resource, amount in changes.items()
        if amount
    ]
    effect = f"{character} {listed(moves)}" if moves else "No tokens move"
    reversal = command.log(kind, character=character, effect=effect, **details)
    for resource, amount in changes.items():
        ledger.post(CharacterLine, reversal, character, resource, amount, cause="undone")
    return reversal


def grant_first_token(*, command: Command, character: Character, event: Event) -> None:
    if command.campaign.token_rules:
        ledger.post(CharacterLine, event, character, "daily_tokens", 1, cause="granted")


def drop_daily_token(*, command: Command, character: Character, event: Event) -> None:
    amount = -character.daily_tokens
    ledger.post(CharacterLine, event, character, "daily_tokens", amount, cause="dropped")


def expire_tokens(*, command: Command, event: Event) -> dict[str, int]:
    campaign = command.campaign
    # Days pass even while the token rules are off, but earned tokens then wait for their return.
    expire_earned = campaign.token_rules and campaign.earned_tokens_expire
    fleeting = ["daily_tokens", "earned_tokens"] if expire_earned else ["daily_tokens"]
    # The retired too, or they would return with old tokens.
    holders = Character.objects.filter(campaign=campaign)
    expired = sum(
        ledger.post_all(CharacterLine, event, holders, kind, -F(kind), cause="expired")
        for kind in fleeting
    )
    return {"tokens_expired": -expired} if campaign.token_rules else {}


def grant_daily_tokens(*, command: Command, event: Event) -> dict[str, int]:
    if not command.campaign.token_rules:
        return {}
    active = Character.objects.filter(campaign=command.campaign, status=Status.ACTIVE)
    granted = ledger.post_all(
        CharacterLine, event, active, "daily_tokens", Value(1), cause="granted"
    )
    return {"tokens_granted": granted}
