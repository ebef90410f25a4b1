from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from characters.models.parties import Party
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.approval import send_back
from characters.services.creation import create_character, edit_character
from characters.services.portraits import make_portrait, set_portrait
from characters.services.retirement import retire_character
from tests.support.acting import act
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE


def picture():
    encoded = BytesIO()
    Image.new("L", (4, 4)).save(encoded, "PNG")
    return SimpleUploadedFile("face.png", encoded.getvalue())


def routes(walk):
    _sheets(walk)
    _standing(walk)
    _lists(walk)


def _sheets(walk):
    cast, wren = walk.cast, walk.cast.wren
    act(cast.ann, edit_character, character=wren, notes=PRIVATE)
    wren = act(cast.ann, set_portrait, character=wren, image=make_portrait(picture()))
    new = {"name": "Moss", "core_focus": cast.body, "attribute_focuses": [cast.lore]}

    walk.form("new-character", who=MEMBERS, body=new)
    walk.form("edit-character", wren, who=PLAYER, body={"name": "Wren Ash"})
    walk.form("edit-notes", wren, who=PLAYER, body={"notes": "Owes Tam."})
    walk.form("change-traits", wren, who=GMS, body={"core_focus": cast.mind})
    walk.get("portrait", wren, wren.portrait_stamp, who=MEMBERS)

    walk.records("characters", wren, who=MEMBERS)
    walk.api("POST", "characters/", who=MEMBERS, body=new)
    walk.api("PATCH", f"characters/{wren.id}/", who=PLAYER, body={"name": "Wren Ash"})
    portrait = f"characters/{wren.id}/portrait/"
    walk.api("GET", portrait, who=MEMBERS)
    walk.api("POST", portrait, who=PLAYER, body={"portrait": picture})
    walk.api("DELETE", portrait, who=PLAYER)


def _standing(walk):
    cast = walk.cast
    cast.configure(characters_per_player=2)
    waiting, sent_back = (act(cast.ann, create_character, name=name) for name in ("Fen", "Ivy"))
    act(cast.gm, send_back, character=sent_back, note=PRIVATE)
    retired = act(cast.gm, retire_character, character=cast.add_character("Hob"))

    for name, command, character, who, body in [
        ("approve-character", "approve", waiting, GMS, None),
        ("send-back", "send-back", waiting, GMS, {"note": "More detail."}),
        ("discard-character", "discard", waiting, PLAYER, None),
        ("resubmit", "resubmit", sent_back, PLAYER, None),
        ("retire", "retire", cast.wren, GMS, {"reason": "Moved away."}),
        ("bring-back", "return", retired, GMS, None),
        ("hand-over", "hand-over", cast.wren, GMS, {"player": cast.bob}),
    ]:
        if body:
            walk.get(name, character, who=who)
        walk.post(name, character, who=who, body=body or {})
        walk.api("POST", f"characters/{character.id}/{command}/", who=who, body=body or {})


def _lists(walk):
    cast = walk.cast
    for name in ("roster", "parties", "traits"):
        walk.get(name, who=MEMBERS)
    for slug, prefix, entry, body in [
        ("party", "parties", cast.party, {"name": "Rearguard", "characters": [cast.tam]}),
        ("core-focus", "core-focuses", cast.body, {"name": "Spirit"}),
        ("attribute", "attributes", cast.lore, {"name": "Wits", "core_focus": cast.mind}),
        ("perk", "perks", cast.leadership, {"name": "Fame"}),
    ]:
        walk.editor(slug, entry, body)
        walk.definitions(prefix, entry, body)


def grow(cast):
    for number in range(4):
        focus = cast.define(CoreFocus, name=f"Focus {number}")
        attribute = cast.define(Attribute, name=f"Attribute {number}", core_focus=focus)
        perk = cast.define(Perk, name=f"Perk {number}")
        extra = cast.add_character(f"Held {number}", attribute_focuses=[attribute], perks={perk: 1})
        cast.define(Party, name=f"Party {number}").characters.add(extra, cast.wren)
