"""The audit can fail: it finds a damaged row for each of guarantees 1 to 5."""
import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction

from campaign.models.days import Day
from campaign.models.events import Event
from characters.models.characters import Character, CharacterLine
from characters.models.checks import Attempt
from characters.models.exp import ExpRequest, ExpSpend
from characters.services.advancement import set_cap
from characters.services.exp_requests import request_exp
from clocks.models.clocks import Clock
from shop.models.catalogue import Item
from shop.models.orders import Order
from shop.models.purchases import Holding
from shop.models.wallets import Wallet
from shop.services.orders import place_order
from shop.services.purchases import buy_item
from tests.clocks.playing import add_clock, learn, play
from tests.support.acting import act
from tests.support.cast import Cast
from tests.support.checks import attempt, call_action
from tests.support.seeding import query


@pytest.fixture
def played(db):
    """Wren and Tam each have an open order and an open request, and the books balance."""
    cast = Cast()
    cast.end_day()
    act(cast.gm, set_cap, cap=2)
    for character in (cast.wren, cast.tam):
        act(cast.gm, place_order, character=character, item=cast.nails)
        act(cast.gm, request_exp, character=character, story="Held the ford.")
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    learn(cast, cast.wren, cast.stealth, cast.tracking)
    play(cast, add_clock(cast), 8)
    attempt(call_action(cast), cast.wren)
    call_command("audit")
    return cast


def assert_found(breach, capsys):
    with pytest.raises(CommandError, match="Found"):
        call_command("audit")
    assert breach in capsys.readouterr().out


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def assert_database_refuses(rows, **damage):
    with pytest.raises(IntegrityError), transaction.atomic():
        rows.update(**damage)
    # PostgreSQL alters no table that has checks still to make.
    connection.check_constraints()


@pytest.mark.parametrize(
    "model, balance",
    [(Wallet, "savings"), (Character, "inspiration"), (Item, "stock"), (Holding, "quantity")],
)
def test_a_negative_balance(played, capsys, model, balance):
    assert_database_refuses(model.objects, **{balance: -1})
    if connection.vendor == "sqlite":
        run("PRAGMA ignore_check_constraints = ON")
        model.objects.update(**{balance: -1})
        run("PRAGMA ignore_check_constraints = OFF")
    else:
        constraint = f"{model._meta.model_name}_{balance}_in_range"
        run(f"ALTER TABLE {model._meta.db_table} DROP CONSTRAINT {constraint}")
        model.objects.update(**{balance: -1})
    assert_found(f"has negative {balance}", capsys)


@pytest.mark.parametrize(
    "model, index, breach",
    [
        (Order, "one_open_order", "Wren has 2 open orders"),
        (ExpRequest, "one_open_exp_request", "Wren has 2 open EXP requests"),
    ],
)
def test_a_second_open_order_or_request(played, capsys, model, index, breach):
    assert_database_refuses(model.objects, character=played.wren)
    run(f"DROP INDEX {index}")
    model.objects.update(character=played.wren)
    assert_found(breach, capsys)


@pytest.mark.parametrize(
    "model, where, damage, breach",
    [
        (Wallet, {}, {"savings": 7}, "has savings 7, but its lines add up to 0"),
        (CharacterLine, {"cause": "earned"}, {"amount": 2}, "its lines add up to 2"),
        (ExpSpend, {"name": "Stealth"}, {"refunded": True}, "has Tracking without Stealth"),
        (Day, {}, {"number": 2}, "the earlier days aren't each recorded once"),
        (Event, {"type": "day.began"}, {"type": "day.ended"}, "doesn't end each earlier day once"),
        (Event, {"number": 3}, {"number": 999}, "The log should hold events 1 to"),
        (Clock, {}, {"filled": 3}, "aren't the replay of its history"),
        (Attempt, {}, {"score": 99}, "has the wrong result"),
        (Attempt, {}, {"tokens": 1}, "didn't cost the tokens committed"),
        (Attempt, {}, {"is_latest": False}, "wrongly marked as the latest"),
    ],
)
def test_a_row_that_disagrees_with_its_history(played, capsys, model, where, damage, breach):
    assert model.objects.filter(**where).update(**damage)
    assert_found(breach, capsys)


def test_the_command_exits_with_1_and_names_the_breach(seeded):
    query(seeded, f"UPDATE shop_wallet SET savings = 7 WHERE character_id = {seeded.ids.wren}")

    result = seeded.run("audit", check=False)

    assert result.returncode == 1
    assert "The Salt Road" in result.stdout and "“Wren”" in result.stdout
