from shop.models.purchases import Holding, Purchase
from shop.services.purchases import buy_item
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
