import pytest

from shop.services.inventory import use_item
from shop.services.order_undoing import undo_cancellation, undo_delay, undo_finish, undo_order
from shop.services.orders import cancel_order, delay_order, finish_order
from tests.shop.trading import carried, edit_item, money, order, undo
from tests.support.acting import act, fresh, refused


@pytest.fixture
def sword(cast):
    edit_item(cast, cast.sword, stock=1)
    return order(cast, cast.sword)


@pytest.mark.parametrize("arrived", [False, True])
def test_undoing_an_order_leaves_things_as_they_were(cast, sword, arrived):
    if arrived:
        act(cast.gm, finish_order, order=sword)
    undo(cast, undo_order, "order.placed")
    assert (fresh(sword).status, fresh(cast.sword).stock) == ("cancelled", 1)
    assert (money(cast.wren), carried(cast.wren)) == ((100, 0), {})


def test_an_order_whose_item_was_used_cannot_be_undone(cast, sword):
    act(cast.gm, finish_order, order=sword)
    act(cast.ann, use_item, character=cast.wren, item=cast.sword)
    with refused("not_enough_items"):
        undo(cast, undo_order, "order.placed")


@pytest.mark.parametrize("item", ["sword", "nails"])
def test_undoing_a_finish_puts_the_order_back_on_the_bench(cast, item):
    placed = order(cast, getattr(cast, item))
    act(cast.gm, finish_order, order=placed)
    undo(cast, undo_finish, "order.finished")
    assert fresh(placed).is_open and carried(cast.wren) == {}


def test_a_finish_stands_once_another_order_has_the_slot(cast, sword):
    act(cast.gm, finish_order, order=sword)
    order(cast, cast.nails)
    with refused("order_open"):
        undo(cast, undo_finish, "order.finished")


def test_undoing_a_delay_restores_the_due_day(cast, sword):
    assert act(cast.gm, delay_order, order=sword, by=3).due_day == 6
    assert undo(cast, undo_delay, "order.delayed").due_day == 3


def test_a_delay_stands_once_the_old_due_day_has_come(cast, sword):
    act(cast.gm, delay_order, order=sword, by=3)
    cast.end_day()
    cast.end_day()
    with refused("already_due"):
        undo(cast, undo_delay, "order.delayed")


def test_undoing_a_cancellation_takes_the_refund_and_the_stock_again(cast, sword):
    act(cast.ann, cancel_order, order=sword)
    undo(cast, undo_cancellation, "order.cancelled")
    assert (fresh(sword).status, fresh(cast.sword).stock) == ("crafting", 0)
    assert money(cast.wren) == (40, 0)


def test_undoing_a_cancellation_takes_back_what_a_gm_made_up(cast, sword):
    cast.end_day()
    act(cast.gm, cancel_order, order=sword, make_up=True)
    undo(cast, undo_cancellation, "order.cancelled")
    assert money(cast.wren) == (100, 0)


def test_a_cancellation_stands_once_its_refund_has_expired(cast, sword):
    act(cast.ann, cancel_order, order=sword)
    cast.end_day()
    with refused("day_ended"):
        undo(cast, undo_cancellation, "order.cancelled")
