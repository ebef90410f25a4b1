from campaign.services.displays import create_display
from campaign.viewer import path_to
from shop.services.purchases import buy_item
from tests.support.acting import act
from tests.walk.routes import ANYONE, GMS, MEMBERS, PLAYER, SECRET


def readers(walk):
    """The routes that show what every other area does."""
    cast = walk.cast
    for character in (cast.wren, cast.tam):
        walk.get("sheet", character, who=MEMBERS)
    walk.get("print-sheet", cast.wren, who=PLAYER)
    walk.get("dashboard", who=GMS)
    walk.get("history", who=MEMBERS)
    walk.get("inbox", who=MEMBERS)
    walk.api("GET", "events/?page_size=200", who=MEMBERS)
    walk.api("GET", "inbox/", who=MEMBERS)
    display = act(cast.gm, create_display, name=f"{SECRET} screen", party=cast.party)
    walk.site("GET", path_to("display", display.key), who=ANYONE)
    return display


def routes(walk):
    cast = walk.cast
    display = readers(walk)
    walk.get("campaign", who=MEMBERS)
    walk.get("my-sheet", who=MEMBERS)
    walk.get("stream", who=MEMBERS)
    walk.get("rules", who=MEMBERS)
    walk.get("print-sheets", who=GMS)

    event = act(cast.ann, buy_item, character=cast.wren, item=cast.rope).event
    walk.form("undo", event, who=GMS, body={"reason": "A slip."})
    walk.api("POST", f"events/{event.id}/undo/", who=GMS, body={"reason": "A slip."})
    walk.api("GET", f"events/{event.id}/undo-preview/", who=GMS)
    walk.api("GET", f"events/{event.id}/", who=PLAYER)
    walk.api("POST", "inbox/seen/", who=MEMBERS, body={"number": 1})

    walk.get("displays", who=GMS)
    walk.form("new-display", who=GMS, body={"name": "TV", "party": cast.party})
    walk.post("revoke-display", display, who=GMS)
    walk.site("GET", path_to("display-stream", display.key), who=ANYONE)
    walk.records("displays", display, who=GMS)
    walk.api("POST", "displays/", who=GMS, body={"name": "TV", "party": cast.party})
    walk.api("POST", f"displays/{display.id}/revoke/", who=GMS)

    walk.site("GET", "/api/schema/", who=ANYONE)
    walk.site("GET", "/api/docs/", who=ANYONE)
