"""Short ways to stock the shop and to read what a character has."""
from campaign.models.events import Event
from shop.models.catalogue import Item
from shop.models.purchases import Holding
from shop.services.catalogue import save_item
from shop.services.orders import place_order
from tests.support.acting import Api, act, fresh


def add_item(cast, name, **edits):
    edits = {"name": name, "vendor": cast.merchant, "price": 10} | edits
    return act(cast.gm, save_item, entry=Item(), edits=edits)


def edit_item(cast, item, **edits):
    return act(cast.gm, save_item, entry=item, edits=edits)


def order(cast, item):
    return act(cast.ann, place_order, character=cast.wren, item=item)


def money(character):
    wallet = fresh(character).wallet
    return wallet.today, wallet.savings


def carried(character):
    return {held.item.name: held.quantity for held in Holding.carried_by(character)}


def latest(event_type):
    return Event.objects.filter(type=event_type).latest("number")


def undo(cast, service, event_type):
    return act(cast.gm, service, event=latest(event_type), reason="")


def grant_savings(cast, character, amount):
    answer = Api(cast.gm).post(
        f"characters/{character.id}/adjust/", resource="savings", amount=amount, reason="Loot"
    )
    assert answer.status_code == 200
