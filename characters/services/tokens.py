"""Action Tokens, as they come and go."""
from django.db.models import F, QuerySet, Value

from campaign import ledger
from campaign.command import Command
from campaign.models.events import Event
from characters.models.characters import Character, CharacterLine, Status


def grant_first_token(*, command: Command, character: Character, event: Event) -> None:
    if command.campaign.token_rules:
        ledger.post(CharacterLine, event, character, "daily_tokens", 1, cause="granted")


def drop_daily_token(*, command: Command, character: Character, event: Event) -> None:
    amount = -character.daily_tokens
    ledger.post(CharacterLine, event, character, "daily_tokens", amount, cause="dropped")


def expire_tokens(*, command: Command, event: Event) -> dict[str, int]:
    campaign = command.campaign
    if not campaign.token_rules:
        return {}
    fleeting = (
        ["daily_tokens", "earned_tokens"] if campaign.earned_tokens_expire else ["daily_tokens"]
    )
    expired = sum(
        ledger.post_all(CharacterLine, event, _active(command), kind, -F(kind), cause="expired")
        for kind in fleeting
    )
    return {"tokens_expired": -expired}


def grant_daily_tokens(*, command: Command, event: Event) -> dict[str, int]:
    if not command.campaign.token_rules:
        return {}
    granted = ledger.post_all(
        CharacterLine, event, _active(command), "daily_tokens", Value(1), cause="granted"
    )
    return {"tokens_granted": granted}


def _active(command: Command) -> QuerySet[Character]:
    return Character.objects.filter(campaign=command.campaign, status=Status.ACTIVE)
