import pytest

from shop.models.catalogue import Item
from shop.services.purchases import buy_item
from tests.shop.trading import add_item, edit_item
from tests.support.acting import Api, Pages, act, fresh, refused


def test_stock_is_null_until_it_is_limited(cast):
    gm, path = Api(cast.gm), f"items/{cast.rope.id}/"
    assert gm.get(path).json()["stock"] is None
    assert gm.patch(path, stock=4, restock=6).json()["stock"] == 4
    assert gm.patch(path, price=25).json()["stock"] == 4
    assert gm.patch(path, stock=0).json()["stock"] == 0
    unlimited = gm.patch(path, stock=None).json()
    assert (unlimited["stock"], unlimited["restock"]) == (None, None)
    assert [line.amount for line in cast.rope.lines.order_by("id")] == [4, -4]


@pytest.mark.parametrize(
    ("vendor", "fields", "wrong"),
    [
        ("artisan", {}, "craft_days"),
        ("artisan", {"craft_days": 0}, "craft_days"),
        ("artisan", {"craft_days": 1, "craft_hours": 1}, "craft_days"),
        ("merchant", {"craft_hours": 1}, "craft_hours"),
        ("merchant", {"restock": 1}, "restock"),
        ("merchant", {"stock": -1}, "stock"),
        ("merchant", {"price": -1}, "price"),
    ],
)
def test_an_impossible_item_is_refused_by_field(cast, vendor, fields, wrong):
    answer = Api(cast.gm).post("items/", vendor=getattr(cast, vendor), name="Oddity", **fields)
    assert (answer.status_code, list(answer.json()["errors"])) == (400, [wrong])
    assert not Item.objects.filter(name="Oddity").exists()


def test_a_craft_time_in_hours_replaces_one_in_days(cast):
    assert edit_item(cast, cast.sword, craft_hours=5).craft_time == "5 hours"


def test_a_vendor_with_items_keeps_its_kind(cast):
    answer = Api(cast.gm).patch(f"vendors/{cast.merchant.id}/", kind="artisan")
    assert answer.json()["code"] == "vendor_has_items"


def test_editing_a_price_does_not_put_back_what_was_sold_meanwhile(cast):
    lamp = add_item(cast, "Lamp", stock=5)
    act(cast.ann, buy_item, character=cast.wren, item=lamp)
    form = {"name": "Lamp", "vendor": cast.merchant, "stock": 5, "stock_seen": 5}
    Pages(cast.gm).submit("edit-item", lamp, price="2g 5s", revision=lamp.revision, **form)
    assert (fresh(lamp).price, fresh(lamp).stock) == (250, 4)


def test_nobody_buys_more_than_the_stock(cast):
    with refused("out_of_stock"):
        act(
            cast.ann,
            buy_item,
            character=cast.wren,
            item=add_item(cast, "Lamp", stock=1),
            quantity=2,
        )


def test_the_daily_restock_tops_up_and_never_takes_away(cast):
    stocks = {"Low": (1, 3), "High": (5, 3), "Once": (1, None)}
    items = [add_item(cast, name, stock=now, restock=to) for name, (now, to) in stocks.items()]
    cast.end_day()
    assert [fresh(item).stock for item in items] == [3, 5, 1]
