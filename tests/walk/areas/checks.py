from characters.models.fatigue import FatigueGain
from characters.models.hirelings import Hireling
from characters.services.checks import close_check
from tests.support.acting import act
from tests.support.checks import adjust, attempt, call_action, call_perk_check
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE


def routes(walk):
    _checks(walk, walk.cast)
    _condition(walk, walk.cast)
    _hirelings(walk, walk.cast)


def _checks(walk, cast):
    check = call_action(cast, title=PRIVATE, party=cast.party)
    tried, closed = call_action(cast), call_action(cast)
    failed = attempt(tried, cast.wren)
    act(cast.gm, close_check, check=closed)
    terms = {"title": "Climb", "kind": "action", "attribute": cast.agility, "difficulty": 2}
    wren = {"character": cast.wren}

    walk.get("checks", who=GMS)
    walk.form("new-check", who=GMS, body=terms | {"who": "everybody"})
    forecast = f"?kind=action&attribute={cast.agility.id}&difficulty=2&who=everybody"
    walk.get("check-forecast", who=GMS, query=forecast)
    walk.get("check", check, who=PLAYER)
    walk.get("check-sign", check, who=GMS)
    walk.form("edit-check", check, who=GMS, body=terms | {"who": "everybody"})
    walk.post("close-check", check, who=GMS)
    walk.post("reopen-check", closed, who=GMS)
    walk.post("attempt-check", check, who=PLAYER, body=wren | {"tokens": 1})
    walk.post("lift-lockout", tried, who=GMS, body=wren)
    walk.post("reopen-check-for", tried, who=GMS, body=wren)

    walk.definitions("checks", check, terms, who=PLAYER)
    walk.api("POST", f"checks/{check.id}/close/", who=GMS)
    walk.api("POST", f"checks/{closed.id}/reopen/", who=GMS)
    walk.api("POST", f"checks/{tried.id}/lift-lockout/", who=GMS, body=wren)
    walk.api("POST", f"checks/{tried.id}/reopen-for/", who=GMS, body=wren)
    walk.api("GET", f"checks/{tried.id}/scores/", who=MEMBERS)
    walk.api("GET", f"checks/draft-scores/?attribute={cast.agility.id}", who=GMS)
    walk.records(f"checks/{tried.id}/attempts", failed, who=PLAYER)
    walk.api("POST", f"checks/{check.id}/attempts/", who=PLAYER, body=wren | {"tokens": 1})


def _condition(walk, cast):
    adjust(cast, cast.wren, "inspiration", 1)
    cause = adjust(cast, cast.wren, "fatigue", 1)
    change = {"resource": "tokens", "amount": 1, "reason": "A gift"}
    walk.get("find-characters", who=GMS, query="?find=w")
    walk.form("adjust", who=GMS, body=change | {"characters": [cast.wren]})
    walk.post("answer-fatigue", cast.wren, who=PLAYER, body={"avoid": True})
    walk.api("POST", f"characters/{cast.wren.id}/adjust/", who=GMS, body=change)
    walk.api("POST", f"characters/{cast.wren.id}/answer-fatigue/", who=PLAYER, body={"avoid": True})
    walk.api("POST", "adjustments/", who=GMS, body=change | {"characters": [cast.wren]})
    walk.records("fatigue", FatigueGain.objects.get(cause=cause), who=PLAYER)


def _hirelings(walk, cast):
    hireling = cast.define(Hireling, name=PRIVATE, character=cast.wren)
    body = {"name": "Moss", "character": cast.wren, "skills": [cast.stealth]}
    walk.get("hirelings", who=GMS)
    walk.editor("hireling", hireling, body | {"strength": 2, "dexterity": 2, "willpower": 2})
    walk.definitions("hirelings", hireling, body, who=PLAYER)


def grow(cast):
    for number in range(3):
        extra = cast.add_character(f"Contender {number}", cast.add_member(f"Player {number}"))
        cast.party.characters.add(extra)
        attempt(call_perk_check(cast, characters=[cast.wren, extra]), extra)
        adjust(cast, extra, "fatigue", 1)
        cast.define(Hireling, name=f"Porter {number}", character=cast.wren).skills.add(cast.stealth)
