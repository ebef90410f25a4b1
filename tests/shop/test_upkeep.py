from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign import ledger, limits
from campaign.catch_up import catch_up
from campaign.models.days import Day
from campaign.services.definitions import save_definition
from campaign.services.schedule import set_schedule
from characters.models.characters import CharacterLine
from shop.audit.wallets import breaches
from shop.models.money import WealthLevel
from shop.models.wallets import Wallet, WalletLine
from shop.services.adjustments import adjust_savings
from shop.services.forecasts import forecast_for
from shop.services.purchases import PURCHASE_MADE, buy_item
from shop.services.wallets import choose_saving
from tests.support.acting import act, fresh
from tests.support.cases import rule_cases
from tests.support.checks import adjust, tokens_of


def set_balances(*, command, character, daily, earned, unspent, savings):
    event, wallet = command.log(PURCHASE_MADE), character.wallet
    for book, holder, resource, target in [
        (CharacterLine, character, "daily_tokens", daily),
        (CharacterLine, character, "earned_tokens", earned),
        (WalletLine, wallet, "today", unspent),
        (WalletLine, wallet, "savings", savings),
    ]:
        ledger.post(book, event, holder, resource, target - getattr(holder, resource), cause="test")


@rule_cases("end_of_day")
def test_end_of_day(cast, given, expect):
    balances = dict(given)
    income, saving = balances.pop("income"), balances.pop("saving")
    cast.define(WealthLevel, level=7, income=income)
    character = cast.add_character("Pip", perks={cast.wealth: 9})
    act(cast.gm, set_balances, character=character, **balances)
    Wallet.objects.filter(character=character).update(
        saves_always=saving == "always", saves_tonight=saving == "tonight"
    )

    report = cast.end_day().report

    character = fresh(character)
    assert expect == {
        "saved": report["saved"],
        "wasted": report["wasted"] - 100 - 40,
        "savings": character.wallet.savings,
        "unspent": character.wallet.today,
        "daily": character.daily_tokens,
        "earned": character.earned_tokens,
    }


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    income=st.integers(0, 30) | st.integers(0, limits.AMOUNT),
    spent=st.integers(0, 30),
    savings=st.integers(0, 9) | st.integers(limits.AMOUNT - 9, limits.AMOUNT),
    daily=st.integers(0, 1),
    earned=st.integers(0, 2),
    saving=st.sampled_from(["tonight", "always", "never"]),
)
def test_the_forecast_is_the_settlement(cast, income, spent, savings, daily, earned, saving):
    with transaction.atomic():
        unspent = max(income - spent, 0)
        balances = {"daily": daily, "earned": earned, "unspent": unspent, "savings": savings}
        act(cast.gm, set_balances, character=cast.wren, **balances)
        Wallet.objects.filter(character=cast.wren).update(income=income)
        act(cast.ann, choose_saving, character=cast.wren, saving=saving)
        forecast = forecast_for(cast.wren)

        report = cast.end_day().report

        can_pay = {"never": 0, "always": daily, "tonight": daily + earned}[saving]
        by_the_rules = min(income // 2, unspent, limits.AMOUNT - savings) if can_pay else 0
        assert fresh(cast.wren).wallet.savings - savings == forecast.saved == by_the_rules
        assert report["wasted"] - 40 == forecast.wasted
        assert report["tokens_spent_saving"] == forecast.tokens_spent
        transaction.set_rollback(True)


@pytest.mark.parametrize("standing", ["never", "always"])
def test_the_previous_choice_returns_after_tonight(cast, standing):
    for saving in (standing, "tonight"):
        act(cast.ann, choose_saving, character=cast.wren, saving=saving)
    cast.end_day()
    assert fresh(cast.wren).wallet.saving == standing


def test_a_full_wallet_stops_nobody_elses_day(cast):
    act(cast.gm, adjust_savings, character=cast.wren, amount=limits.AMOUNT - 3, reason="Hoard")
    for character in (cast.wren, cast.tam):
        act(cast.gm, choose_saving, character=character, saving="always")
    assert [cast.end_day().report["tokens_spent_saving"] for _ in range(2)] == [2, 1]
    assert fresh(cast.wren).wallet.savings == limits.AMOUNT
    assert fresh(cast.tam).wallet.savings == 40


def test_an_earned_token_saves_before_it_expires(cast):
    cast.configure(earned_tokens_expire=True)
    adjust(cast, cast.wren, "tokens", -1)
    adjust(cast, cast.wren, "tokens", 2)
    act(cast.ann, choose_saving, character=cast.wren, saving="tonight")
    cast.end_day()
    assert (fresh(cast.wren).wallet.savings, tokens_of(cast.wren)) == (50, (1, 0))


def test_wealth_below_every_row_of_the_table_earns_nothing(cast):
    assert cast.add_character("Pip").wallet.today == 10
    act(cast.gm, save_definition, entry=WealthLevel.objects.get(level=0), edits={"archived": True})
    assert cast.add_character("Pauper").wallet.today == 0


def test_a_change_to_the_table_waits_for_the_next_day(cast):
    level = WealthLevel.objects.get(level=2)
    act(cast.gm, save_definition, entry=level, edits={"income": 300})
    act(cast.ann, choose_saving, character=cast.wren, saving="always")
    cast.end_day()
    wallet = fresh(cast.wren).wallet
    assert (wallet.savings, wallet.today) == (50, 300)


def test_switching_the_rules_off_and_on_revives_no_old_income(cast):
    act(cast.ann, choose_saving, character=cast.wren, saving="always")
    cast.configure(token_rules=False)
    assert [cast.end_day().report["saved"] for _ in range(2)] == [50, 0]
    cast.configure(token_rules=True)
    wren = fresh(cast.wren)
    assert (wren.wallet.income, wren.wallet.today, wren.wallet.savings) == (0, 0, 50)
    assert (fresh(cast.tam).daily_tokens, forecast_for(wren).saved) == (0, 0)
    cast.end_day()
    wren = fresh(cast.wren)
    assert (wren.wallet.today, wren.wallet.saving, wren.daily_tokens) == (100, "always", 1)


def test_a_report_totals_its_own_day_and_balances(cast):
    cast.end_day()
    act(cast.gm, adjust_savings, character=cast.tam, amount=70, reason="Loot")
    act(cast.gm, adjust_savings, character=cast.tam, amount=-5, reason="Toll")
    act(cast.bob, buy_item, character=cast.tam, item=cast.rope, quantity=3)
    act(cast.ann, choose_saving, character=cast.wren, saving="tonight")
    expected = dict(income=140, given=65, spent=60, saved=50, wasted=50, savings_held=95)
    assert cast.end_day().report.items() >= expected.items()


def crash(*, command, event):
    raise ConnectionError


def test_a_crash_in_the_middle_leaves_the_day_whole_for_the_next_try(cast, settings, time_machine):
    act(cast.ann, choose_saving, character=cast.wren, saving="tonight")
    due = act(cast.gm, set_schedule, day_mode="scheduled").next_day_end
    time_machine.move_to(due + timedelta(minutes=1))
    steps, lines = settings.DAY_BEGINNING_STEPS, WalletLine.objects.count()

    settings.DAY_BEGINNING_STEPS = [steps[0], f"{__name__}.crash"]
    with pytest.raises(ConnectionError):
        catch_up(fresh(cast.campaign))
    assert (fresh(cast.campaign).day, WalletLine.objects.count()) == (1, lines)

    settings.DAY_BEGINNING_STEPS = steps
    assert catch_up(fresh(cast.campaign)).day == 2
    assert fresh(cast.wren).wallet.savings == 50


def test_a_days_end_takes_as_many_queries_for_many_as_for_few(cast):
    def queries():
        Wallet.objects.update(saves_always=True)
        with CaptureQueriesContext(connection) as captured:
            cast.end_day()
        return len(captured)

    few = queries()
    for number in range(25):
        cast.add_character(f"Extra {number}")
    assert queries() == few


def test_the_audit_finds_a_false_report_and_a_second_income(cast):
    cast.end_day()
    assert list(breaches(cast.campaign)) == []
    with transaction.atomic():
        Day.objects.update(report={"wasted": 1})
        WalletLine.objects.filter(holder__character=cast.tam).update(cause="income")
        assert [breach.split()[-1] for breach in breaches(cast.campaign)] == ["1.", "wasted."]
        transaction.set_rollback(True)
