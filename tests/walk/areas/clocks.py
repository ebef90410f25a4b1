from clocks.services.clocks import archive_clock
from clocks.services.helping import offer_help
from tests.clocks.playing import add_clock, add_hireling, inspire, learn, play, roll
from tests.support.acting import act
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE, SECRET


def routes(walk):
    cast = walk.cast
    learn(cast, cast.wren, cast.stealth, cast.tracking)
    inspire(cast, cast.wren, 2)
    _secrets(walk, cast)
    _keeping(walk, cast)
    _helping(walk, cast)
    _starting(walk, cast)
    _waiting_roll(walk, cast)
    _open_roll(walk, cast)
    _critical(walk, cast)


def _secrets(walk, cast):
    hidden = add_clock(cast, SECRET, hidden=True)
    play(cast, hidden, 12)
    called = roll(cast.gm, hidden, cast.wren)
    walk.get("clock", hidden, who=GMS)
    walk.get("cast-die", called, who=PLAYER, query=f"?character={cast.wren.id}")
    walk.records("clocks", hidden, who=GMS)
    walk.records("rolls", called, who=PLAYER)

    own = add_clock(cast, PRIVATE, characters=[cast.wren], notes=SECRET)
    play(cast, own, 12)
    roll(cast.gm, own, cast.wren, die=20)
    walk.get("clock", own, who=PLAYER)
    walk.api("GET", f"clocks/{own.id}/", who=PLAYER)
    walk.api("GET", f"clocks/{own.id}/odds/", who=PLAYER)


def _keeping(walk, cast):
    shelved = act(cast.gm, archive_clock, clock=add_clock(cast, "Shelved"))
    clock = add_clock(cast, "Kept")
    terms = {"title": "Ford", "segments": 3, "dc": 15, "skills": [cast.tracking]}
    form = terms | {"who": "named", "characters": [cast.wren]}
    odds = f"?segments=3&dc=15&characters={cast.wren.id}"
    walk.get("clocks", who=MEMBERS)
    walk.form("new-clock", who=GMS, body=form)
    walk.form("edit-clock", clock, who=GMS, body=form)
    walk.get("clock-odds", who=GMS, query=odds)
    walk.api("POST", "clocks/", who=GMS, body=terms | {"party": cast.party})
    walk.api("PATCH", f"clocks/{clock.id}/", who=GMS, body={"characters": [cast.wren]})
    walk.api("GET", f"clocks/draft-odds/{odds}", who=GMS)
    for verb, row, body in [
        ("tick", clock, {"amount": 1}),
        ("reorder", clock, {"direction": "down"}),
        ("duplicate", clock, {}),
        ("archive", clock, {}),
        ("reopen", shelved, {}),
    ]:
        walk.post(f"{verb}-clock", row, who=GMS, body=body)
        walk.api("POST", f"clocks/{row.id}/{verb}/", who=GMS, body=body)


def _helping(walk, cast):
    clock = add_clock(cast, "Helped")
    pair = {"helper": cast.wren, "character": cast.tam}
    offer = act(cast.ann, offer_help, clock=add_clock(cast, "Offered"), **pair)
    walk.get("offer-help", clock, who=MEMBERS)
    walk.post("offer-help", clock, who=PLAYER, body=pair)
    walk.post("withdraw-help", offer, who=PLAYER)
    walk.records("help-offers", offer, who=MEMBERS)
    walk.api("POST", f"clocks/{clock.id}/offer-help/", who=PLAYER, body=pair)
    walk.api("POST", f"help-offers/{offer.id}/withdraw/", who=PLAYER)


def _starting(walk, cast):
    clock = add_clock(cast, "Rolled")
    add_hireling(cast, PRIVATE)
    walk.get("roll", who=PLAYER, query=f"?character={cast.wren.id}&clock={clock.id}")
    walk.post("roll", who=PLAYER, body={"character": cast.wren, "clock": clock})
    walk.get("call-roll", clock, who=MEMBERS)
    walk.post("call-roll", clock, who=PLAYER, body={"characters": [cast.wren], "together": "on"})
    walk.get("call-plain-roll", who=MEMBERS)
    walk.post(
        "call-plain-roll", who=PLAYER, body={"characters": [cast.wren], "ability": "strength"}
    )
    body = {"clock": clock, "rollers": [{"character": cast.wren}]}
    walk.api("POST", "rolls/", who=PLAYER, body=body)


def _waiting_roll(walk, cast):
    waiting = roll(cast.gm, add_clock(cast, "Awaited"), cast.wren, cast.tam)
    whose = {"character": cast.wren}
    for name, verb, who in [("cast-die", "cast", PLAYER), ("drop-roller", "drop", GMS)]:
        walk.post(name, waiting, who=who, body=whose)
        walk.api("POST", f"rolls/{waiting.id}/{verb}/", who=who, body=whose)


def _open_roll(walk, cast):
    made = roll(cast.gm, add_clock(cast, "Judged"), cast.wren, die=20, skill_score="cunning")
    whose, query = {"character": cast.wren}, f"?character={cast.wren.id}"
    walk.get("adjust-roll", made, who=GMS, query=query)
    walk.get("reroll", made, who=MEMBERS, query=query)
    walk.post("set-helper", made, who=GMS, body=whose | {"helper": f"character-{cast.tam.id}"})
    walk.api("POST", f"rolls/{made.id}/set-helper/", who=GMS, body=whose | {"helper": cast.tam})
    for name, verb, who, body in [
        ("ask-reroll", "ask-reroll", PLAYER, whose | {"agree": True}),
        ("reroll", "reroll", PLAYER, whose | {"paid_by": cast.wren}),
        ("resolve-roll", "resolve", GMS, {}),
        ("allow-skill", "allow-skill", GMS, whose | {"skill": cast.tracking}),
        ("strike-skill", "strike-skill", GMS, whose | {"name": "Stealth"}),
        ("void-roll", "void", GMS, {}),
    ]:
        walk.post(name, made, who=who, body=body)
        walk.api("POST", f"rolls/{made.id}/{verb}/", who=who, body=body)


def _critical(walk, cast):
    made = roll(cast.gm, add_clock(cast, "Seen", party=cast.party), cast.wren, die=20)
    walk.post("inspire-witnesses", made, who=GMS)
    walk.form("choose-witnesses", made, who=GMS, body={"characters": [cast.tam]})
    walk.post("dismiss-critical", made, who=GMS)
    walk.api("POST", f"rolls/{made.id}/inspire/", who=GMS, body={"characters": [cast.tam]})


def grow(cast):
    for number in range(3):
        clock, extra = add_clock(cast, f"More {number}"), cast.add_character(f"Roller {number}")
        act(cast.gm, offer_help, clock=clock, helper=extra, character=cast.tam)
        play(cast, clock, 12)
        roll(cast.gm, clock, extra, cast.tam, die=9)
