import re

import pytest
from playwright.sync_api import expect

from shop.models.catalogue import Item
from shop.services.inventory import give_item
from shop.services.purchases import buy_item
from tests.shop.trading import add_item, carried, edit_item, money
from tests.support.acting import Api, Pages, act, refused
from tests.support.programs import PHONE


def shelf(member, **query):
    html = Pages(member).read("shop", **query)
    return re.findall(r'id="item-\d+">\s*<div class="grow">\s*<strong>(.*?)</strong>', html)


def test_the_shop_narrows_by_words_vendor_category_and_purse(cast):
    add_item(cast, "Lamp", category="Light", description="Burns whale oil.", price=41)
    assert shelf(cast.bob) == ["Rope", "Lamp", "Nails", "Sword"]
    assert shelf(cast.bob, q="OIL chandler") == shelf(cast.bob, category="Light") == ["Lamp"]
    assert shelf(cast.bob, vendor=cast.artisan.id) == ["Nails", "Sword"]
    assert shelf(cast.bob, affordable="on") == ["Rope", "Nails"]
    assert "1c short" in Pages(cast.bob).read("shop")


def test_unreadable_choices_narrow_nothing(cast):
    assert len(shelf(cast.bob, vendor="9" * 30, q="\0", page="last", character="me")) == 3


def test_a_long_shop_is_paged(cast):
    wares = {"campaign": cast.campaign, "vendor": cast.merchant}
    Item.objects.bulk_create(Item(name=f"Bead {n:02}", **wares) for n in range(50))
    assert shelf(cast.ann, q="bead", page=2) == ["Bead 48", "Bead 49"]


def test_a_player_cannot_look_into_anothers_purse(cast):
    assert "Today&#39;s income" not in Pages(cast.bob).read("shop", character=cast.wren.id)
    assert "Wren" not in Pages(cast.bob).read("choose-shopper")


@pytest.fixture
def poison(cast):
    return add_item(cast, "Nightshade", category="Poisons", hidden=True)


def test_a_hidden_item_is_in_no_list_of_a_players(cast, poison):
    ann, api = Pages(cast.ann), Api(cast.ann)
    seen = [ann.read("shop"), ann.read("price-list"), Pages(cast.gm).read("price-list")]
    seen += [api.get(path).content.decode() for path in ("items/", "vendors/", "events/")]
    assert not re.search("Nightshade|Poisons", "".join(seen))
    assert shelf(cast.ann, q="night") == shelf(cast.ann, category="Poisons") == []
    for query in ("search=night", "hidden=true", "category=Poisons", "name=Nightshade"):
        assert api.get(f"items/?{query}").json()["results"] == []
    assert shelf(cast.gm, q="night") == ["Nightshade"]


def test_a_hidden_item_answers_as_one_that_does_not_exist(cast, poison):
    ann, api = Pages(cast.ann), Api(cast.ann)

    def answers(item):
        asked = [
            api.get(f"items/{item}/"),
            api.post("purchases/", character=cast.wren, item=item),
            api.post("orders/", character=cast.wren, item=item),
            api.post(f"characters/{cast.wren.id}/use-item/", item=item),
            api.post(f"items/{item}/give/", characters=[cast.wren], reason="Mine"),
            ann.submit("buy", item, character=cast.wren, quantity=1),
            ann.get(ann.url("buy", item), HTTP_HX_REQUEST="true"),
            ann.get(ann.url("choose-shopper"), {"item": item}, HTTP_HX_REQUEST="true"),
        ]
        return [(each.status_code, each.json()["detail"].replace(str(item), "")) for each in asked]

    assert answers(poison.id) == answers(poison.id + 1000)
    with refused("not_found"):
        act(cast.ann, buy_item, character=cast.wren, item=poison)


def test_a_hidden_gift_shows_in_the_inventory_and_can_be_used(cast, poison):
    act(cast.gm, give_item, characters=[cast.wren], item=poison, quantity=2, reason="Loot")
    assert "Nightshade" in Pages(cast.ann).read("sheet", cast.wren)
    used = Api(cast.ann).post(f"characters/{cast.wren.id}/use-item/", item=poison).json()
    assert (used["name"], used["quantity"]) == ("Nightshade", 1)


def test_a_player_finds_and_buys_on_a_phone_and_others_see_the_stock_fall(open_page, cast):
    edit_item(cast, cast.rope, stock=3)
    ann, bob = (open_page(member, "shop", viewport=PHONE) for member in (cast.ann, cast.bob))
    ann.fill("[name=q]", "rope")
    expect(ann.locator("#shelves")).not_to_contain_text("Sword")
    ann.click("[aria-label='Buy Rope']")
    ann.click("[aria-label='One more']")
    expect(ann.locator("#quote")).to_contain_text("leaves 6s")
    ann.click("dialog button.primary")
    expect(bob.locator("#shelves")).to_contain_text("1 left")
    assert (money(cast.wren), carried(cast.wren)) == ((60, 0), {"Rope": 2})


def test_the_price_list_puts_each_item_under_its_vendor(cast):
    cards = Pages(cast.ann).read("price-list").split("<section")[1:]
    items = Item.objects.filter(campaign=cast.campaign)
    assert len(cards) == len({item.vendor for item in items}) > 1
    for item in items:
        [card] = [card for card in cards if f"<td>{item.name} " in card]
        assert f"<h2>{item.vendor.name}</h2>" in card and item.craft_time in card
