import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign import limits
from shop.rules.amounts import Denomination, format_amount, is_usable_symbol, parse_amount
from shop.rules.coin_presets import COIN_PRESETS

GOLD, SINGLE, POUNDS = (COIN_PRESETS[key].coins for key in ("gold", "single", "pounds"))
PIECES = [Denomination("gold piece", "gp", 20), Denomination("gold bit", "gb", 1)]


@pytest.mark.parametrize(
    ("text", "coins", "amount"),
    [
        ("2g 5s", GOLD, 250),
        ("2 G, 5 S", GOLD, 250),
        (" 5s2g ", GOLD, 250),
        ("2 gold and 5 silvers", GOLD, 250),
        ("1,200", GOLD, 1200),
        ("1,200g,5c", GOLD, 120_005),
        ("2 gold", GOLD, 200),
        ("0", GOLD, 0),
        ("12 coins", SINGLE, 12),
        ("£1 2s 6d", POUNDS, 540),
        ("2s £1", POUNDS, 528),
        ("1£ 2s", POUNDS, 528),
        ("2 pounds, 3 pence, 1 halfpenny", POUNDS, 967),
        ("2 Gold Pieces", PIECES, 40),
        ("1,200", [], 1200),
    ],
)
def test_amounts_read_right(text, coins, amount):
    assert parse_amount(text, coins) == amount


@pytest.mark.parametrize(
    ("text", "coins", "named"),
    [
        ("2g 5", GOLD, "“5” has no coin"),
        ("1 200", GOLD, "“1” has no coin"),
        ("1,20", GOLD, "“1,20” is unclear"),
        ("0,200", GOLD, "“0,200” is unclear"),
        ("1.200", GOLD, "“1.200” is unclear"),
        ("1.5g", GOLD, "“1.5” is unclear"),
        ("2g 3 gold", GOLD, "gold twice"),
        ("2 groats", GOLD, "“groats” isn't a coin"),
        ("2g -5s", GOLD, "“g -” isn't a coin"),
        ("-5", GOLD, "below zero"),
        ("gold", GOLD, "“gold” isn't an amount"),
        ("£1,200s", POUNDS, "“s” isn't an amount"),
        ("2 gold", PIECES, "gold piece or gold bit"),
        ("10,000,000,001g", GOLD, "over the limit"),
        ("9" * 5000, GOLD, "too long"),
        (" ", GOLD, "such as 2g 5s"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_anything_unclear_is_refused_by_name(text, coins, named):
    with pytest.raises(ValueError, match=named):
        parse_amount(text, coins)


def test_amounts_are_written_in_the_largest_coins():
    assert format_amount(541, POUNDS) == "£1 2s 6d 1h"
    assert format_amount(-120_005, GOLD) == "−1,200g 5c"
    assert format_amount(0, GOLD) == "0"


symbols = (st.text("gsG£$¢ß+", min_size=1, max_size=2) | st.text(max_size=3)).filter(
    is_usable_symbol
)
coinages = st.sampled_from([GOLD, SINGLE, POUNDS]) | st.lists(
    st.builds(Denomination, st.text(min_size=1, max_size=4), symbols, st.integers(1, 5000)),
    max_size=5,
    unique_by=(lambda coin: coin.symbol.casefold(), lambda coin: coin.value),
).map(lambda coins: sorted(coins, key=lambda coin: -coin.value))


@given(st.integers(0, limits.AMOUNT), coinages)
def test_whatever_is_written_reads_back(amount, coins):
    assert parse_amount(format_amount(amount, coins), coins) == amount


@given(st.text("0125 ,.-gsd£", max_size=12) | st.text(max_size=12), coinages)
def test_any_text_is_an_amount_or_a_sentence(text, coins):
    try:
        assert 0 <= parse_amount(text, coins) <= limits.AMOUNT
    except ValueError as error:
        assert str(error).endswith(".")
