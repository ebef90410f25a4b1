import pytest

from shop.models.purchases import Holding
from shop.services.inventory import discard_item, give_item, take_item, undo_item_change, use_item
from tests.shop.trading import carried, edit_item, latest, undo
from tests.support.acting import Api, Pages, act, fresh, refused


@pytest.fixture
def ropes(cast):
    act(cast.gm, give_item, characters=[cast.wren], item=cast.rope, quantity=3, reason="Loot")
    return Holding.objects.get()


def test_a_player_uses_and_discards(cast, ropes):
    ann = Pages(cast.ann)
    ann.submit("use-item", ropes, quantity=1)
    assert ann.submit("discard-item", ropes, quantity=3).json()["code"] == "not_enough_items"
    ann.submit("discard-item", ropes, quantity=2)
    assert carried(cast.wren) == {}
    assert "Nothing carried" in ann.read("sheet", cast.wren)


def test_a_gm_gives_to_everybody_without_touching_the_stock(cast):
    edit_item(cast, cast.rope, stock=1)
    gift = {"direction": "give", "item": cast.rope, "quantity": 2, "reason": "Loot"}
    Pages(cast.gm).submit("give-item", who="everybody", **gift)
    assert carried(cast.wren) == carried(cast.tam) == {"Rope": 2}
    assert fresh(cast.rope).stock == 1


def test_taking_from_many_is_all_or_nothing_and_names_who_lacks_it(cast, ropes):
    path = f"items/{cast.rope.id}/take/"
    answer = Api(cast.gm).post(path, characters=[cast.wren, cast.tam], reason="Toll")
    assert (answer.status_code, answer.json()["detail"]) == (409, "Tam has no Rope.")
    assert carried(cast.wren) == {"Rope": 3}


def test_a_character_named_twice_is_given_to_once(cast):
    path = f"items/{cast.rope.id}/give/"
    answer = Api(cast.gm).post(path, characters=[cast.tam, cast.tam], reason="Loot")
    assert [held["quantity"] for held in answer.json()["holdings"]] == [1]


@pytest.mark.parametrize(("service", "event"), [(use_item, "used"), (discard_item, "discarded")])
def test_undoing_a_use_or_a_discard_brings_the_items_back(cast, ropes, service, event):
    act(cast.ann, service, character=cast.wren, item=cast.rope, quantity=2)
    undo(cast, undo_item_change, f"item.{event}")
    assert carried(cast.wren) == {"Rope": 3}


def test_a_gift_can_be_undone_only_while_it_is_all_there(cast, ropes):
    gift = latest("item.given")
    act(cast.gm, take_item, characters=[cast.wren], item=cast.rope, quantity=1, reason="Toll")
    with refused("not_enough_items"):
        act(cast.gm, undo_item_change, event=gift, reason="")
    undo(cast, undo_item_change, "item.taken")
    act(cast.gm, undo_item_change, event=gift, reason="")
    assert carried(cast.wren) == {}
