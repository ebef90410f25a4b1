import re

import pytest

from shop.models.purchases import Holding, Purchase
from shop.services.inventory import use_item
from shop.services.purchases import buy_item, undo_purchase
from tests.shop.trading import add_item, carried, edit_item, grant_savings, money, undo
from tests.support.acting import Api, Pages, act, fresh, refused


def test_a_purchase_moves_money_and_goods(cast):
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope, quantity=2)
    assert fresh(cast.wren).wallet.today == 60
    assert Holding.objects.get(character=cast.wren, item=cast.rope).quantity == 2


def test_a_refused_purchase_leaves_nothing(cast):
    with refused("not_enough_money"):
        act(cast.bob, buy_item, character=cast.tam, item=cast.rope, quantity=3)
    assert fresh(cast.tam).wallet.today == 40
    assert not Purchase.objects.exists()


def test_nobody_spends_anothers_money(cast):
    with refused("not_your_character"):
        act(cast.bob, buy_item, character=cast.wren, item=cast.rope)


def test_the_form_answers_with_the_new_wallet(cast):
    ann = Pages(cast.ann)
    sheet = ann.url("sheet", cast.wren)
    answer = ann.submit("buy", cast.rope, on=sheet, character=cast.wren, quantity=1)
    html = answer.content.decode()
    assert 'id="shop-wallet"' in html and "8s" in html
    assert "Wren bought 1 × Rope from The Chandler for 2s." in html


def test_the_api_buys_and_lists_only_ones_own(cast):
    answer = Api(cast.ann).post("purchases/", character=cast.wren, item=cast.rope)
    assert (answer.status_code, answer.json()["from_today"]) == (201, 20)
    assert Api(cast.bob).get("purchases/").json()["results"] == []
    assert len(Api(cast.gm).get("purchases/").json()["results"]) == 1


def test_the_checkout_shows_the_split_and_takes_nothing(cast):
    grant_savings(cast, cast.wren, 50)
    html = Pages(cast.ann).read("buy", cast.rope, character=cast.wren.id, quantity=6)
    assert re.search(r"From income.*1g.*From savings.*2s.*leaves 3s", html, re.DOTALL)
    assert money(cast.wren) == (100, 50) and carried(cast.wren) == {}


@pytest.mark.parametrize(
    ("shopper", "quantity", "problem"),
    [("wren", 6, "That costs 1g 2s"), ("wren", "x", "whole number"), ("tam", 1, "Tam isn")],
)
def test_the_checkout_says_what_stands_in_the_way(cast, shopper, quantity, problem):
    character = getattr(cast, shopper).id
    assert problem in Pages(cast.ann).read("buy", cast.rope, character=character, quantity=quantity)


def test_nobody_pays_a_price_that_they_did_not_see(cast):
    edit_item(cast, cast.rope, price=30)
    with refused("price_changed"):
        act(cast.ann, buy_item, character=cast.wren, item=cast.rope, quoted_price=20)


def test_a_closed_merchant_sells_nothing_until_opened(cast):
    gm = Pages(cast.gm)
    gm.submit("close-vendor", cast.merchant)
    with refused("vendor_closed"):
        act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    gm.submit("open-vendor", cast.merchant)
    assert act(cast.ann, buy_item, character=cast.wren, item=cast.rope).paid == 20


def test_undoing_returns_money_goods_and_stock(cast):
    grant_savings(cast, cast.wren, 50)
    lamp = add_item(cast, "Lamp", price=60, stock=3)
    act(cast.ann, buy_item, character=cast.wren, item=lamp, quantity=2)
    assert (money(cast.wren), fresh(lamp).stock) == ((0, 30), 1)
    undo(cast, undo_purchase, "purchase.made")
    assert (money(cast.wren), fresh(lamp).stock, carried(cast.wren)) == ((100, 50), 3, {})
    with refused("already_undone"):
        undo(cast, undo_purchase, "purchase.made")


def test_undoing_on_a_later_day_returns_only_savings(cast):
    grant_savings(cast, cast.wren, 50)
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope, quantity=6)
    cast.end_day()
    undo(cast, undo_purchase, "purchase.made")
    assert money(cast.wren) == (100, 50)


def test_what_was_used_cannot_be_returned(cast):
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope, quantity=2)
    act(cast.ann, use_item, character=cast.wren, item=cast.rope)
    with refused("not_enough_items"):
        undo(cast, undo_purchase, "purchase.made")
    assert money(cast.wren) == (60, 0)


def test_the_api_quotes_a_sale_and_takes_nothing(cast):
    grant_savings(cast, cast.tam, 30)
    bob = Api(cast.bob, read_only=True)

    def quote(item, quantity=1):
        return bob.get(f"items/{item.id}/quote/?character={cast.tam.id}&quantity={quantity}").json()

    split = {"paid": 60, "from_today": 40, "from_savings": 20, "due_at": None}
    assert quote(cast.rope, 3) == split | {"due_day": None}
    assert quote(cast.sword) == split | {"due_day": 3}
    assert quote(cast.rope, 4)["code"] == "not_enough_money"
    assert (money(cast.tam), carried(cast.tam)) == ((40, 30), {})
