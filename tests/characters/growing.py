"""Short ways to earn, spend and read EXP."""
from campaign.models.events import Event
from campaign.site.services.undo import undo_event
from characters.services.bonus_exp import grant_bonus, propose_flaw
from characters.services.exp_requests import request_exp
from characters.services.skills import owned_unlocks
from characters.services.spending import buy_unlock, raise_score
from tests.support.acting import act, fresh

FLAW = {"name": "Greedy", "amount": 2, "trade_off": "Can't leave a purse alone."}


def unspent(character):
    return fresh(character).unspent_exp


def owned(character):
    unlocks = owned_unlocks(fresh(character.campaign), [character.id])[character.id]
    return [unlock.name for unlock in unlocks]


def learn(cast, unlock):
    return act(cast.ann, buy_unlock, character=cast.wren, unlock=unlock)


def train(cast, ability="strength"):
    return act(cast.ann, raise_score, character=cast.wren, ability=ability)


def ask(character, story="Held the ford."):
    return act(character.player, request_exp, character=character, story=story)


def propose(character, **terms):
    return act(character.player, propose_flaw, character=character, **FLAW | terms)


def scar(cast, **terms):
    return act(cast.gm, grant_bonus, character=cast.wren, kind="scar", **FLAW | terms)


def undo_last(cast, event_type):
    event = Event.objects.filter(type=event_type, undoes=None).latest("number")
    return act(cast.gm, undo_event, event=event, reason="A slip.")
