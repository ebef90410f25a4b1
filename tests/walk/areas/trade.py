from shop.services.purchases import buy_item
from tests.support.acting import act
from tests.walk.routes import PLAYER


def routes(walk):
    cast = walk.cast
    purchase = act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    walk.post("buy", cast.rope, who=PLAYER, body={"character": cast.wren, "quantity": 1})
    walk.records("purchases", purchase, who=PLAYER)
    walk.api("POST", "purchases/", who=PLAYER, body={"character": cast.wren, "item": cast.rope})


def grow(cast):
    for _ in range(2):
        act(cast.bob, buy_item, character=cast.tam, item=cast.rope)
