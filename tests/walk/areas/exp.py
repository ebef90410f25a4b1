from characters.models.constellations import Constellation, Unlock
from characters.services.advancement import set_cap
from characters.services.bonus_exp import grant_bonus, propose_flaw
from characters.services.creation import create_character
from characters.services.exp_requests import request_exp
from characters.services.spending import buy_unlock
from tests.support.acting import act
from tests.walk.routes import GMS, PLAYER, PRIVATE

TERMS = {"name": "Greedy", "amount": 2, "trade_off": "Can't leave a purse alone."}
PRIVATE_TERMS = {"name": PRIVATE, "amount": 1, "trade_off": PRIVATE}


def routes(walk):
    cast = walk.cast
    cast.configure(characters_per_player=10)
    act(cast.gm, set_cap, cap=2)
    _spending(walk)
    _advancing(walk)
    _bonuses(walk)
    _queue(walk)
    _editors(walk)


def _spending(walk):
    cast, wren = walk.cast, walk.cast.wren
    spend = act(cast.ann, buy_unlock, character=wren, unlock=cast.stealth)
    step = {"ability": "strength"}

    walk.get("spend-exp", wren, who=PLAYER)
    walk.form("star", wren, cast.tracking, who=PLAYER, body={})
    walk.post("raise-score", wren, who=PLAYER, body=step)
    walk.form("refund-exp", spend, who=GMS, body={})

    walk.api("POST", f"characters/{wren.id}/raise-score/", who=PLAYER, body=step)
    walk.api("POST", f"characters/{wren.id}/unlock/", who=PLAYER, body={"unlock": cast.dash})
    walk.records("exp-spends", spend, who=PLAYER)
    walk.api("POST", f"exp-spends/{spend.id}/refund/", who=GMS)


def _advancing(walk):
    cast, wren = walk.cast, walk.cast.wren
    asked = _request(cast)
    story, why = {"story": "Held the ford."}, {"reason": "End of the chapter."}

    walk.form("request-exp", wren, who=PLAYER, body=story)
    walk.post("withdraw-exp-request", asked, who=PLAYER)
    walk.form("change-cap", who=GMS, body={"cap": 3})
    walk.form("advance", who=GMS, body={"party": cast.party, "cap": 2, **why})

    walk.records("exp-requests", asked, who=PLAYER)
    walk.api("POST", "exp-requests/", who=PLAYER, body={"character": wren, **story})
    for command, who in [("approve", GMS), ("decline", GMS), ("cancel", PLAYER)]:
        walk.api("POST", f"exp-requests/{asked.id}/{command}/", who=who)
    walk.api("POST", f"characters/{wren.id}/advance/", who=GMS, body=why)
    walk.api("POST", "advancements/", who=GMS, body={"characters": [wren], **why})


def _bonuses(walk):
    cast, wren = walk.cast, walk.cast.wren
    flaw = act(cast.ann, propose_flaw, character=wren, **PRIVATE_TERMS)
    scar = act(cast.gm, grant_bonus, character=wren, kind="scar", **PRIVATE_TERMS)
    terms = TERMS | {"speed_change": 0, "max_ap_change": -1}

    walk.form("propose-flaw", wren, who=PLAYER, body=terms)
    walk.post("withdraw-flaw", flaw, who=PLAYER)
    walk.form("grant-bonus-exp", wren, who=GMS, body={"kind": "scar", **terms})
    walk.form("take-back-bonus-exp", scar, who=GMS, body={})

    walk.records("bonus-exp", flaw, who=PLAYER)
    walk.api("POST", "bonus-exp/", who=PLAYER, body={"character": wren, **terms})
    for command, who in [("approve", GMS), ("decline", GMS), ("cancel", PLAYER)]:
        walk.api("POST", f"bonus-exp/{flaw.id}/{command}/", who=who)
    walk.api("POST", f"bonus-exp/{scar.id}/take-back/", who=GMS)


def _queue(walk):
    cast = walk.cast
    newcomer = _newcomer(cast, "Moss")
    flaw = act(cast.ann, propose_flaw, character=cast.wren, **PRIVATE_TERMS)
    answers = {
        "characters": [newcomer],
        "flaws": [flaw],
        "requests": [_request(cast)],
        "note": "No",
    }

    walk.get("approvals", who=GMS)
    walk.get("decline-entries", who=GMS, query=f"?flaws={flaw.id}")
    for verb in ("approve", "decline"):
        walk.post(f"{verb}-entries", who=GMS, body=answers)
        walk.api("POST", f"approvals/{verb}/", who=GMS, body=answers)


def _editors(walk):
    cast = walk.cast
    walk.get("constellations", who=GMS)
    star = {"name": "Ambush", "constellation": cast.shadow, "requires": cast.stealth, "cost": 2}
    for slug, entry, body in [
        ("constellation", cast.blade, {"name": "The Anvil", "kind": "ability"}),
        ("unlock", cast.tracking, star),
    ]:
        walk.editor(slug, entry, body)
        walk.definitions(f"{slug}s", entry, body)


def _request(cast):
    character = cast.add_character("Fen", cast.ann)
    return act(cast.ann, request_exp, character=character, story=PRIVATE)


def _newcomer(cast, name):
    traits = {"core_focus": cast.body, "attribute_focuses": [cast.lore], "perks": {cast.wealth: 1}}
    return act(cast.bob, create_character, name=name, **traits)


def grow(cast):
    for number in range(4):
        constellation = cast.define(Constellation, name=f"Constellation {number}")
        first = cast.define(Unlock, name="First", constellation=constellation, cost=0)
        cast.define(Unlock, name="Second", constellation=constellation, requires=first)
        act(cast.ann, buy_unlock, character=cast.wren, unlock=first)
        act(cast.ann, propose_flaw, character=cast.wren, **TERMS)
        _newcomer(cast, f"Newcomer {number}")
        _request(cast)
