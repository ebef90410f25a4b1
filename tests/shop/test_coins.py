import pytest

from shop.models.money import Coin, WealthLevel
from shop.services.coins import in_coins
from tests.support.acting import Api, Pages, fresh


def test_a_preset_renames_money_without_moving_it(cast):
    gm = Pages(cast.gm)
    gm.submit("coin-presets", preset="pounds")
    assert in_coins(fresh(cast.campaign), fresh(cast.wren).wallet.today) == "4s 2d"
    coins = Api(cast.gm).post("coins/use-preset/", preset="gold").json()["coins"]
    assert [coin["symbol"] for coin in coins] == ["g", "s", "c"]
    assert Coin.objects.count() == 7


@pytest.mark.parametrize(
    ("field", "value"), [("symbol", "G"), ("symbol", "2x"), ("value", 10), ("name", "Gold")]
)
def test_a_coin_that_would_confuse_amounts_is_refused(cast, field, value):
    coin = {"name": "crown", "symbol": "cr", "value": 500, field: value}
    assert list(Api(cast.gm).post("coins/", **coin).json()["errors"]) == [field]
    assert Coin.objects.count() == 3


def test_the_wealth_table_is_edited_in_coins_and_points_out_odd_incomes(cast):
    gm, level = Pages(cast.gm), WealthLevel.objects.get(level=1)
    assert 'value="4s"' in gm.read("edit-wealth-level", level)
    assert "halve evenly" not in gm.read("money")
    gm.submit("edit-wealth-level", level, level=1, income="4s 5c")
    assert "halve evenly: a token saves 2s 2c" in gm.read("money")
    assert Api(cast.gm).post("wealth-levels/", level=1, income=5).status_code == 409


def test_income_follows_the_chosen_perk(cast):
    Pages(cast.gm).submit("wealth-perk", perk=cast.leadership)
    cast.end_day()
    assert [fresh(each).wallet.today for each in (cast.wren, cast.tam)] == [40, 10]
