from functools import partial

import pytest

from campaign.models.days import Day
from shop.models.orders import Order
from shop.models.purchases import Purchase
from shop.services.orders import cancel_order, finish_order
from shop.services.purchases import buy_item
from tests.shop.trading import add_item, carried, money, order
from tests.support.acting import act, fresh
from tests.support.races import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_one_of_two_buyers_gets_the_last_item(cast):
    lamp = add_item(cast, "Lamp", stock=1)
    buyers = [(cast.ann, cast.wren), (cast.bob, cast.tam)]
    moves = [partial(act, who, buy_item, character=whose, item=lamp) for who, whose in buyers]
    assert race(*moves) == ["done", "out_of_stock"]
    assert (fresh(lamp).stock, money(cast.wren)[0] + money(cast.tam)[0]) == (0, 130)


def test_one_of_two_simultaneous_orders_is_placed(cast):
    moves = [partial(order, cast, item) for item in (cast.sword, cast.nails)]
    assert race(*moves) == ["done", "order_open"]
    assert money(cast.wren) == (100 - Order.objects.get().paid, 0)


def test_a_purchase_racing_the_days_end_is_paid_from_exactly_one_day(cast):
    buy = partial(act, cast.ann, buy_item, character=cast.wren, item=cast.rope)
    assert race(buy, cast.end_day) == ["done", "done"]
    wasted_and_left = Day.objects.get().report["wasted"], money(cast.wren)[0]
    assert wasted_and_left == {1: (120, 100), 2: (140, 80)}[Purchase.objects.get().day]


def test_a_cancellation_racing_a_finish_gives_the_money_or_the_item(cast):
    placed = order(cast, cast.sword)
    cancel = partial(act, cast.ann, cancel_order, order=placed)
    finish = partial(act, cast.gm, finish_order, order=placed)
    assert race(cancel, finish) == ["done", "order_closed"]
    assert (money(cast.wren)[0], carried(cast.wren)) in [(100, {}), (40, {"Sword": 1})]
