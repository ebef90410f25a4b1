"""Calling checks and moving balances, for tests."""
from characters.services.adjustments import adjust_character
from characters.services.attempts import attempt_check
from characters.services.checks import call_check
from tests.support.acting import act, fresh


def call_action(cast, difficulty=3, **terms):
    """An Agility Action, for which Wren scores 2 and Tam 0."""
    terms = {"title": "Pick the lock", "attribute": cast.agility, **terms}
    return act(cast.gm, call_check, difficulty=difficulty, **terms)


def call_perk_check(cast, difficulty=3, **terms):
    """A Leadership check, for which Wren scores 1 and Tam 0."""
    terms = {"title": "Rally them", "kind": "perk", "perk": cast.leadership, **terms}
    return act(cast.gm, call_check, difficulty=difficulty, **terms)


def attempt(check, character, tokens=0):
    return act(character.player, attempt_check, check=check, character=character, tokens=tokens)


def adjust(cast, character, resource, amount):
    change = {"resource": resource, "amount": amount, "reason": "The story"}
    return act(cast.gm, adjust_character, character=character, **change)


def undo(cast, service, event):
    return act(cast.gm, service, event=event, reason="")


def tokens_of(character):
    character = fresh(character)
    return character.daily_tokens, character.earned_tokens
