from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign import limits
from campaign.catch_up import catch_up
from campaign.services.schedule import set_schedule
from characters.services.retirement import retire_character
from shop.audit.orders import breaches
from shop.models.orders import Order
from shop.services.inventory import give_item
from shop.services.orders import cancel_order, delay_order, finish_order, place_order
from shop.services.purchases import buy_item
from tests.shop.trading import add_item, carried, edit_item, grant_savings, latest, money, order
from tests.support.acting import Api, Pages, act, fresh, refused


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda **span: time_machine.move_to(timezone.now() + timedelta(**span), tick=False)


def test_a_two_day_order_arrives_as_the_third_day_begins(cast):
    placed = order(cast, cast.sword)
    edit_item(cast, cast.sword, craft_days=9, price=1)
    assert cast.end_day().report["delivered"] == 0
    assert cast.end_day().report["delivered"] == 1
    assert (fresh(placed).status, fresh(placed).paid) == ("delivered", 60)
    assert carried(cast.wren) == {"Sword": 1}
    assert latest("order.delivered").day == 3


def test_a_days_deliveries_are_each_told_to_their_own_player(cast):
    order(cast, cast.sword)
    buckler = add_item(cast, 'Écu "50%"', vendor=cast.artisan, craft_days=2)
    act(cast.bob, place_order, character=cast.tam, item=buckler)
    cast.end_day()
    cast.end_day()
    dawn = latest("day.began").number
    for member, number, text in [
        (cast.ann, dawn + 1, "The Smith delivered Sword to Wren."),
        (cast.bob, dawn + 2, 'The Smith delivered Écu "50%" to Tam.'),
    ]:
        news = Api(member).get(f"events/?after={dawn}").json()["results"]
        assert [(event["number"], event["text"]) for event in news] == [(number, text)]


def test_timed_orders_arrive_while_the_schedule_is_paused(cast, wait):
    act(cast.gm, set_schedule, day_mode="scheduled", paused=True)
    order(cast, cast.nails)
    wait(days=2)
    assert catch_up(fresh(cast.campaign)).day == 1
    assert carried(cast.wren) == {"Nails": 1}


def test_timed_orders_arrive_each_at_its_own_moment(cast, wait):
    first = order(cast, cast.nails)
    wait(hours=1)
    second = act(cast.bob, place_order, character=cast.tam, item=cast.nails)
    wait(hours=2, seconds=-1)
    catch_up(fresh(cast.campaign))
    assert carried(cast.wren) == {}
    wait(days=3)
    catch_up(fresh(cast.campaign))
    assert [fresh(each).closed_at for each in (first, second)] == [first.due_at, second.due_at]


def test_an_open_order_blocks_every_artisan_but_no_merchant(cast):
    order(cast, cast.sword)
    with refused("order_open"):
        order(cast, cast.nails)
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    assert money(cast.wren) == (20, 0)


def test_merchants_take_no_orders_and_artisans_sell_nothing_ready(cast):
    with refused("sold_ready_made"):
        order(cast, cast.rope)
    with refused("made_to_order"):
        act(cast.ann, buy_item, character=cast.wren, item=cast.sword)


def test_an_order_that_is_due_but_unswept_frees_the_slot(cast, wait):
    order(cast, cast.nails)
    wait(hours=3)
    assert order(cast, cast.sword).is_open
    assert carried(cast.wren) == {"Nails": 1}


def test_an_order_that_is_due_but_unswept_cannot_be_refunded(cast, wait):
    placed = order(cast, cast.nails)
    wait(hours=3)
    with refused("order_closed"):
        act(cast.ann, cancel_order, order=placed)
    assert (money(cast.wren), carried(cast.wren)) == ((95, 0), {"Nails": 1})


@pytest.fixture
def armour(cast):
    """Wren's order, paid with all 100 of her income and 30 of her 50 savings."""
    grant_savings(cast, cast.wren, 50)
    item = add_item(cast, "Armour", vendor=cast.artisan, price=130, craft_days=3, stock=1)
    return order(cast, item)


def test_cancelling_on_the_same_day_returns_each_part_to_its_place(cast, armour):
    assert fresh(armour.item).stock == 0
    act(cast.ann, cancel_order, order=armour)
    assert (money(cast.wren), fresh(armour.item).stock) == ((100, 50), 1)


def test_cancelling_across_a_days_end_does_not_turn_income_into_savings(cast, armour):
    cast.end_day()
    ann = Pages(cast.ann)
    stated = "Refund: 3s to savings. The 1g paid from expired income is lost."
    assert stated in ann.read("cancel-order", armour)
    assert ann.submit("cancel-order", armour, quoted_on=2, make_up="on").status_code == 200
    assert money(cast.wren) == (100, 50)


def test_a_refund_that_shrank_since_it_was_stated_is_refused(cast, armour):
    cast.end_day()
    answer = Pages(cast.ann).submit("cancel-order", armour, quoted_on=1)
    assert answer.json()["code"] == "refund_changed"


def test_only_a_gm_makes_up_the_rest(cast, armour):
    cast.end_day()
    path = f"orders/{armour.id}/"
    refund = Api(cast.ann).get(path).json()["refund"]
    assert refund == {"to_today": 0, "to_savings": 30, "lost": 100}
    assert Api(cast.ann).post(f"{path}cancel/", make_up=True).status_code == 403
    assert Api(cast.gm).post(f"{path}cancel/", make_up=True).json()["status"] == "cancelled"
    assert money(cast.wren) == (100, 150)


def test_retiring_cancels_the_order_and_leaves_no_income(cast, armour):
    act(cast.gm, retire_character, character=cast.wren)
    assert (fresh(armour).status, money(cast.wren)) == ("cancelled", (0, 50))


def test_a_gm_finishes_an_order_early(cast):
    assert act(cast.gm, finish_order, order=order(cast, cast.sword)).status == "delivered"
    cast.end_day()
    cast.end_day()
    assert carried(cast.wren) == {"Sword": 1}


def test_a_delayed_order_arrives_that_much_later(cast, wait):
    act(cast.gm, delay_order, order=order(cast, cast.nails), by=2)
    for hours, goods in [(4, {}), (1, {"Nails": 1})]:
        wait(hours=hours)
        catch_up(fresh(cast.campaign))
        assert carried(cast.wren) == goods


def test_orders_arrive_and_can_be_read_with_the_token_rules_off(cast):
    placed = order(cast, cast.sword)
    cast.configure(token_rules=False)
    with refused("rules_off"):
        act(cast.ann, cancel_order, order=placed)
    cast.end_day()
    cast.end_day()
    ann = Api(cast.ann)
    assert ann.get(f"orders/{placed.id}/").json()["status"] == "delivered"
    assert ann.get(f"characters/{cast.wren.id}/inventory/").json()["results"][0]["name"] == "Sword"


def test_a_full_inventory_or_wallet_never_stops_a_day(cast):
    order(cast, cast.sword)
    act(cast.gm, place_order, character=cast.tam, item=add_pin(cast))
    act(
        cast.gm,
        give_item,
        characters=[cast.wren],
        item=cast.sword,
        quantity=limits.AMOUNT,
        reason="",
    )
    grant_savings(cast, cast.wren, limits.AMOUNT)
    cast.end_day()
    assert cast.end_day().report["delivered"] == 2
    assert (carried(cast.wren), carried(cast.tam)) == ({"Sword": limits.AMOUNT}, {"Pin": 1})


def add_pin(cast):
    return add_item(cast, "Pin", vendor=cast.artisan, price=1, craft_days=2)


def test_a_days_deliveries_take_as_many_queries_for_ten_orders_as_for_one(cast):
    pin, counts = add_pin(cast), []
    for characters in [[cast.wren], [cast.add_character(f"Extra {n}") for n in range(10)]]:
        for character in characters:
            act(cast.gm, place_order, character=character, item=pin)
        cast.end_day()
        with CaptureQueriesContext(connection) as queries:
            assert cast.end_day().report["delivered"] == len(characters)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    ("damage", "breach"),
    [({"due_day": 1}, "isn't set to arrive"), ({"from_savings": 5}, "should have paid 65")],
)
def test_the_audit_finds_a_damaged_order(cast, damage, breach):
    placed = order(cast, cast.sword)
    Order.objects.update(**damage)
    [found] = breaches(fresh(cast.campaign))
    assert breach in found
    placed.save()
