from shop.models.catalogue import Vendor
from shop.services.inventory import give_item
from shop.services.orders import place_order
from shop.services.purchases import buy_item
from tests.shop.trading import add_item, order
from tests.support.acting import act
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE, SECRET


def routes(walk):
    _shopping(walk, walk.cast)
    _orders(walk, walk.cast)
    _inventory(walk, walk.cast)
    _catalogue(walk, walk.cast)


def _shopping(walk, cast):
    add_item(cast, SECRET, category=SECRET, description=SECRET, hidden=True)
    purchase = act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    for name in ("shop", "choose-shopper", "price-list"):
        walk.get(name, who=MEMBERS)
    walk.get("buy", cast.rope, who=MEMBERS, query=f"?character={cast.wren.id}")
    walk.post("buy", cast.rope, who=PLAYER, body={"character": cast.wren, "quantity": 1})
    walk.api("GET", f"items/{cast.rope.id}/quote/?character={cast.wren.id}", who=PLAYER)
    walk.records("purchases", purchase, who=PLAYER)
    walk.api("POST", "purchases/", who=PLAYER, body={"character": cast.wren, "item": cast.rope})


def _orders(walk, cast):
    placed = order(cast, cast.nails)
    walk.get("orders", who=GMS)
    walk.form("cancel-order", placed, who=PLAYER, body={})
    walk.form("delay-order", placed, who=GMS, body={"by": 1})
    walk.post("finish-order", placed, who=GMS)
    walk.records("orders", placed, who=PLAYER)
    walk.api("POST", "orders/", who=GMS | {"bob"}, body={"character": cast.tam, "item": cast.nails})
    walk.api("POST", f"orders/{placed.id}/cancel/", who=PLAYER)
    walk.api("POST", f"orders/{placed.id}/finish/", who=GMS)
    walk.api("POST", f"orders/{placed.id}/delay/", who=GMS, body={"by": 1})


def _inventory(walk, cast):
    keepsake = add_item(cast, PRIVATE, hidden=True)
    [held] = act(cast.gm, give_item, characters=[cast.wren], item=keepsake, quantity=1, reason="")
    hand_out = {"characters": [cast.wren], "quantity": 1, "reason": "Loot"}
    walk.get("inventory", cast.wren, who=PLAYER)
    walk.get("holding", held, who=PLAYER)
    walk.form("give-item", who=GMS, body={"direction": "give", "item": cast.rope, **hand_out})
    walk.api("GET", f"characters/{cast.wren.id}/inventory/", who=PLAYER)
    for verb in ("use-item", "discard-item"):
        walk.post(verb, held, who=PLAYER, body={"quantity": 1})
        walk.api("POST", f"characters/{cast.wren.id}/{verb}/", who=PLAYER, body={"item": keepsake})
    for verb in ("give", "take"):
        walk.api("POST", f"items/{cast.rope.id}/{verb}/", who=GMS, body=hand_out)


def _catalogue(walk, cast):
    vendor = {"name": "The Pedlar", "kind": "merchant"}
    item = {"name": "Twine", "vendor": cast.merchant, "price": 2, "stock": 5}
    walk.get("vendors", who=GMS)
    walk.get("wares", cast.merchant, who=GMS)
    walk.post("close-vendor", cast.merchant, who=GMS)
    walk.post("open-vendor", cast.merchant, who=GMS)
    walk.editor("vendor", cast.merchant, vendor)
    walk.editor("item", cast.rope, item | {"price": "2c"})
    walk.definitions("vendors", cast.merchant, vendor)
    walk.definitions("items", cast.rope, item)


def grow(cast):
    for number in range(3):
        artisan = cast.define(Vendor, name=f"Artisan {number}", kind="artisan")
        item = add_item(cast, f"Ring {number}", vendor=artisan, price=1, craft_days=1)
        act(cast.gm, place_order, character=cast.add_character(f"Client {number}"), item=item)
        act(cast.gm, give_item, characters=[cast.wren], item=item, quantity=1, reason="")
        act(cast.bob, buy_item, character=cast.tam, item=add_item(cast, f"Bead {number}", price=1))
