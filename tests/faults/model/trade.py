"""Money, purchases, orders and the inventory."""
from datetime import timedelta

from tests.faults.model.world import GM, Row, command, need, undoes


@command(2)
def buy(world):
    hero, item, quantity = _goods(world)
    world.send(world.acting_for(hero), "purchases/", character=hero, item=item, quantity=quantity)
    need(not item.craft_time)
    sale = _charge(world, hero, item, quantity)
    _carry(hero, item, quantity)
    world.log("purchase.made", hero, sale)


@undoes("purchase.made")
def _return_goods(world, hero, sale):
    _carry(hero, sale.item, -sale.quantity)
    _pay_back(world, sale)


@command(3)
def place_order(world):
    hero, item, _ = _goods(world)
    world.send(world.acting_for(hero), "orders/", character=hero, item=item)
    need(item.craft_time and not open_orders(world, hero))
    order = _charge(world, hero, item, 1)
    order.status = "crafting"
    order.due_day, order.due_at = (world.day, None) if item.in_days else (None, world.now)
    _postpone(order, item.craft_time)
    world.orders.append(order)
    world.log("order.placed", hero, order)


@undoes("order.placed")
def _take_back_order(world, hero, order):
    need(order.status != "cancelled")
    if order.status == "delivered":
        _carry(hero, order.item, -1)
    call_off(world, order)


@command()
def cancel_order(world):
    order, make_up = world.pick(world.orders), world.chance(0.3)
    sender = GM if make_up else world.acting_for(order.hero)
    world.send(sender, f"orders/{order.id}/cancel/", make_up=make_up)
    need(order.status == "crafting")
    call_off(world, order, make_up)


def call_off(world, order, make_up=False):
    order.status = "cancelled"
    world.log("order.cancelled", order.hero, order, world.day, *_pay_back(world, order, make_up))


@undoes("order.cancelled")
def _restore_order(world, hero, order, day, to_today, to_savings):
    need(day == world.day or not to_today)
    _reopen(world, order)
    hero.add(today=-to_today, savings=-to_savings)
    _restock(order.item, -1)


@command()
def finish_order(world):
    order = world.pick(world.orders)
    world.send(GM, f"orders/{order.id}/finish/")
    need(order.status == "crafting")
    _deliver(order)
    world.log("order.finished", order.hero, order)


@undoes("order.finished")
def _unfinish(world, hero, order):
    need(order.status == "delivered")
    _reopen(world, order)
    _carry(hero, order.item, -1)


@command()
def delay_order(world):
    order, by = world.pick(world.orders), world.pick([1, 2])
    world.send(GM, f"orders/{order.id}/delay/", by=by)
    need(order.status == "crafting")
    _postpone(order, by)
    world.log("order.delayed", order.hero, order, by)


@undoes("order.delayed")
def _hasten(world, hero, order, by):
    _postpone(order, -by)
    need(order.status == "crafting" and not _is_due(world, order))


@command()
def part_with_item(world):
    hero, item, quantity = _goods(world)
    verb, event_type = world.pick([("use", "item.used"), ("discard", "item.discarded")])
    path = f"characters/{hero.id}/{verb}-item/"
    world.send(world.acting_for(hero), path, item=item, quantity=quantity)
    need(hero.is_active)
    _carry(hero, item, -quantity)
    world.log(event_type, hero, item, quantity)


@command()
def give_or_take_item(world):
    hero, item, quantity = _goods(world)
    verb, event_type, sign = world.pick([("give", "item.given", 1), ("take", "item.taken", -1)])
    world.send(GM, f"items/{item.id}/{verb}/", characters=[hero], quantity=quantity, reason="Loot")
    _carry(hero, item, sign * quantity)
    world.log(event_type, hero, item, -sign * quantity)


@undoes("item.used", "item.discarded", "item.given", "item.taken")
def _move_back(world, hero, item, quantity):
    _carry(hero, item, quantity)


@command(2)
def choose_saving(world):
    hero, saving = world.pick(world.heroes), world.pick(["never", "tonight", "always"])
    world.send(world.acting_for(hero), f"characters/{hero.id}/wallet/", "PATCH", saving=saving)
    need(hero.is_active)
    hero.saves_tonight = saving == "tonight"
    if saving != "tonight":
        hero.saves_always = saving == "always"


@command()
def adjust_savings(world):
    hero, amount = world.pick(world.heroes), world.pick([-15, 7, 90])
    path = f"characters/{hero.id}/adjust/"
    world.send(GM, path, resource="savings", amount=amount, reason="Wages")
    need(hero.is_active)
    hero.add(savings=amount)
    world.log("money.given" if amount > 0 else "money.taken", hero, amount)


@undoes("money.given", "money.taken")
def _adjust_back(world, hero, amount):
    hero.add(savings=-amount)


def open_orders(world, hero):
    return [each for each in world.orders if each.hero is hero and each.status == "crafting"]


def deliver_due_orders(world):
    for order in world.orders:
        if order.status == "crafting" and _is_due(world, order):
            _deliver(order)


def _goods(world):
    return world.pick(world.heroes), world.random.choice(world.items), world.pick([1, 1, 3])


def _charge(world, hero, item, quantity):
    need(hero.is_active)
    price = item.price * quantity
    from_today = min(price, hero.today)
    hero.add(today=-from_today, savings=from_today - price)
    _restock(item, -quantity)
    paid = {"from_today": from_today, "from_savings": price - from_today}
    return Row(hero=hero, item=item, quantity=quantity, day=world.day, **paid)


def _pay_back(world, sale, make_up=False):
    to_today = sale.from_today if sale.day == world.day and sale.hero.is_active else 0
    to_savings = sale.from_savings + (sale.from_today - to_today if make_up else 0)
    sale.hero.add(today=to_today, savings=to_savings)
    _restock(sale.item, sale.quantity)
    return to_today, to_savings


def _restock(item, amount):
    if item.limited:
        item.add(stock=amount)


def _carry(hero, item, amount):
    hero.goods[item.id] += amount
    need(hero.goods[item.id] >= 0)


def _deliver(order):
    order.status = "delivered"
    _carry(order.hero, order.item, 1)


def _reopen(world, order):
    need(order.hero.is_active and not open_orders(world, order.hero) and not _is_due(world, order))
    order.status = "crafting"


def _postpone(order, by):
    if order.item.in_days:
        order.due_day += by
    else:
        order.due_at += timedelta(hours=by)


def _is_due(world, order):
    return order.due_day <= world.day if order.item.in_days else order.due_at <= world.now
