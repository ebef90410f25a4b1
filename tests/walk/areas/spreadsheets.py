from django.core.files.uploadedfile import SimpleUploadedFile

from shop.models.catalogue import Item
from shop.services.adjustments import adjust_savings
from tests.support.acting import act
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE, SECRET

CELLS = {
    "items": "Vendor,Name,Price,Stock\nThe Chandler,Rope,3s,4\nThe Baker,Bun,1,",
    "constellations": "Constellation,Name,Cost,Requires\nThe Shadow,Ambush,2,Stealth",
    "wealth": "Level,Income\n2,2g\n3,4g",
    "roster": "Name,Party,Perks,Savings,Strength,Skills\nIsolde,The Rear,Wealth 1,2g,2,Stealth",
}


def routes(walk):
    cast = walk.cast
    cast.define(Item, name=f"{SECRET} map", vendor=cast.merchant, hidden=True)
    act(cast.gm, adjust_savings, character=cast.wren, amount=30, reason=f"{PRIVATE} reward")

    walk.get("spreadsheets", who=GMS)
    for slug, cells in CELLS.items():
        walk.form("import-spreadsheet", slug, who=GMS, body={"cells": cells})
        walk.post("preview-spreadsheet", slug, who=GMS, body={"cells": cells})
        walk.get("export-spreadsheet", slug, who=GMS)
    walk.get("spreadsheet-template", "items", who=GMS)
    walk.get("export-log", who=MEMBERS)
    walk.get("export-statement", cast.wren, who=PLAYER)

    upload = {"file": lambda: SimpleUploadedFile("items.csv", CELLS["items"].encode())}
    walk.api("GET", "spreadsheets/items/export/", who=GMS)
    walk.api("GET", "spreadsheets/items/template/", who=GMS)
    walk.api(
        "POST", "spreadsheets/items/preview/", who=GMS, body=upload, exceptions={"read-only": 200}
    )
    walk.api("POST", "spreadsheets/items/import/", who=GMS, body=upload)
    walk.api("GET", "events/export/", who=MEMBERS)
    walk.api("GET", f"characters/{cast.wren.id}/statement/export/", who=PLAYER)


def grow(cast):
    for number in range(5):
        cast.define(Item, name=f"Candle {number}", vendor=cast.merchant, price=number)
        cast.end_day()
