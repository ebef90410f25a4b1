from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.site.spreadsheets.cells import guard, one_line, tidy, unguard, whole_number
from campaign.site.spreadsheets.names import join, split
from shop.rules.durations import Duration, parse_duration


@pytest.mark.parametrize(
    "text, duration",
    [
        ("3 days", Duration(days=3)),
        ("1 Day", Duration(days=1)),
        ("2d", Duration(days=2)),
        ("4h", Duration(hours=4)),
        (" 12  HRS. ", Duration(hours=12)),
        ("1,000 real hours", Duration(hours=1000)),
    ],
)
def test_durations(text, duration):
    assert parse_duration(text) == duration


@pytest.mark.parametrize("text", ["3", "1.5 days", "1d 4h", "a week", "4:00", "-2h", "3 m", ""])
def test_an_unclear_duration_is_quoted_back(text):
    with pytest.raises(ValueError, match=f"“{text}”"):
        parse_duration(text)


@given(st.text("0123456789 ,.-dhaysour٣²"))
def test_a_duration_has_one_unit_and_the_digits_that_were_typed(text):
    with suppress(ValueError):
        days, hours = parse_duration(text)
        assert [days, hours].count(None) == 1
        assert (days or hours or 0) == int("".join(filter(str.isdigit, text)))


@given(
    st.integers(-(10**12), 10**12),
    st.sampled_from([",", "", " ", "\u202f", "'"]),
    st.booleans(),
)
def test_whole_numbers_in_any_grouping(number, mark, decimals):
    assert whole_number(f"{number:,}".replace(",", mark) + ".00" * decimals) == number


@pytest.mark.parametrize(
    "text", ["1.200", "1.000", "1,2", "2.5", "12 34", "1.23E+11", "2.5E+00", "1_0", "two"]
)
def test_an_unclear_number_is_never_guessed(text):
    with pytest.raises(ValueError, match="whole number"):
        whole_number(text)


@given(st.text("'=+-@a "))
def test_guarded_text_is_no_formula_and_comes_back(text):
    assert not guard(text).startswith(tuple("=+-@"))
    assert unguard(guard(text)) == text


@given(st.lists(st.text("ab;,\"' é", min_size=1).map(tidy).map(one_line).filter(bool)))
def test_a_list_of_names_comes_back(names):
    assert list(split(join(names), names.__contains__)) == names
