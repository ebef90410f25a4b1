from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from campaign.refusals import Refusal
from characters.audit.checks import breaches
from characters.models.checks import Attempt
from characters.rules.checks import judge, shortfall, split_spending
from characters.services import attempts
from characters.services.checks import close_check, edit_check
from tests.support.acting import act, refused
from tests.support.cases import rule_cases
from tests.support.checks import adjust, attempt, call_action, call_perk_check, tokens_of, undo

small = st.integers(0, 20)


@rule_cases("attempt")
def test_worked_cases(cast, given, expect):
    score = given["score"]
    if given["kind"] == "action":
        traits = [{}, {"attribute_focuses": [cast.agility]}, {"core_focus": cast.body}][score]
        check = call_action(cast, given["difficulty"])
    else:
        traits = {"perks": {cast.leadership: score} if score else {}}
        check = call_perk_check(cast, given["difficulty"])
    hero = cast.add_character("Hero", cast.add_member("Cy"), **traits)
    if not given["daily"]:
        adjust(cast, hero, "tokens", -1)
    if given["earned"]:
        adjust(cast, hero, "tokens", given["earned"])

    assert attempt(check, hero, given["commit"]).success == expect["success"]
    assert tokens_of(hero) == (expect["daily"], expect["earned"])


@given(is_action=st.booleans(), score=small, tokens=small, difficulty=small)
def test_the_shortfall_is_the_least_that_passes(is_action, score, tokens, difficulty):
    outcome = judge(is_action=is_action, score=score, tokens=tokens, difficulty=difficulty)
    assert outcome.success == (tokens >= shortfall(score=score, target=difficulty))
    assert outcome.consolation == outcome.locks_out == (is_action and not outcome.success)


@given(count=small, daily=small)
def test_earned_tokens_are_spent_only_after_the_daily_one(count, daily):
    spent = split_spending(count, daily=daily)
    assert sum(spent) == count and 0 <= spent.daily <= daily
    assert spent.earned == 0 or spent.daily == daily


def test_focuses_never_add_up_to_three(cast):
    traits = {"core_focus": cast.body, "attribute_focuses": [cast.agility]}
    hero = cast.add_character("Hero", cast.add_member("Cy"), **traits)
    assert attempt(call_action(cast), hero).score == 2


def test_a_failure_locks_out_for_an_hour_and_the_retry_must_be_higher(cast, time_machine):
    check = call_action(cast)
    failed = attempt(check, cast.wren)
    time_machine.move_to(failed.at + timedelta(minutes=59, seconds=59), tick=False)
    with refused("locked_out"):
        attempt(check, cast.wren, 1)
    time_machine.move_to(failed.at + timedelta(hours=1))
    with refused("retry_too_low"):
        attempt(check, cast.wren)
    with refused("not_enough_tokens"):
        attempt(check, cast.wren, 3)
    assert tokens_of(cast.wren) == (1, 1)
    assert attempt(check, cast.wren, 1).success
    with refused("already_passed"):
        attempt(check, cast.wren)


def test_only_a_change_that_could_matter_waives_the_higher_retry(cast):
    check = call_action(cast)
    attempt(check, cast.wren)
    act(cast.gm, attempts.lift_lockout, check=check, character=cast.wren)
    act(cast.gm, edit_check, check=check, edits={"title": "Pick the padlock"})
    with refused("retry_too_low"):
        attempt(check, cast.wren)
    act(cast.gm, edit_check, check=check, edits={"difficulty": 2})
    assert attempt(check, cast.wren).success


def test_a_perk_check_allows_one_attempt_until_reopened(cast):
    check = call_perk_check(cast)
    assert attempt(check, cast.wren).locked_until is None
    with refused("already_attempted"):
        attempt(check, cast.wren, 1)
    reopened = act(cast.gm, attempts.reopen_for, check=check, character=cast.wren)
    event = reopened.reopening
    undo(cast, attempts.undo_reopening_for, event)
    with refused("already_attempted"):
        attempt(check, cast.wren)
    act(cast.gm, attempts.reopen_for, check=check, character=cast.wren)
    assert not attempt(check, cast.wren).success


def test_an_announced_difficulty_takes_none_or_the_shortfall(cast):
    adjust(cast, cast.wren, "tokens", 5)
    check = call_action(cast, 4, announced=True)
    for wrong in (1, 3):
        with refused("wrong_commitment"):
            attempt(check, cast.wren, wrong)
    assert attempt(check, cast.wren, 2).success
    assert not attempt(check, cast.tam, 0).success


def test_who_may_attempt(cast):
    check = call_action(cast, party=cast.party)
    with refused("not_in_audience"):
        attempt(check, cast.tam)
    with refused("not_your_character"):
        act(cast.bob, attempts.attempt_check, check=check, character=cast.wren)
    act(cast.gm, close_check, check=check)
    with refused("check_closed"):
        attempt(check, cast.wren)
    cast.configure(token_rules=False)
    with refused("rules_off"):
        attempt(check, cast.wren)


def test_undo_returns_the_tokens_and_the_earlier_standing(cast):
    check = call_action(cast, 9)
    first = attempt(check, cast.wren)
    lifting = act(cast.gm, attempts.lift_lockout, check=check, character=cast.wren).lifting
    second = attempt(check, cast.wren, 2)
    with refused("not_latest"):
        undo(cast, attempts.undo_attempt, first.event)
    undo(cast, attempts.undo_attempt, second.event)
    assert tokens_of(cast.wren) == (1, 1)
    with refused("already_undone"):
        undo(cast, attempts.undo_attempt, second.event)
    undo(cast, attempts.undo_lifting, lifting)
    with refused("locked_out"):
        attempt(check, cast.wren, 1)
    undo(cast, attempts.undo_attempt, first.event)
    assert tokens_of(cast.wren) == (1, 0)


@pytest.mark.parametrize(("expire", "tokens"), [(False, (1, 1)), (True, (1, 0))])
def test_undo_on_a_later_day_returns_nothing_that_would_have_expired(cast, expire, tokens):
    cast.configure(earned_tokens_expire=expire)
    adjust(cast, cast.wren, "tokens", 1)
    made = attempt(call_action(cast), cast.wren, 2)
    cast.end_day()
    undo(cast, attempts.undo_attempt, made.event)
    assert tokens_of(cast.wren) == tokens


def test_undo_is_refused_once_the_earned_token_is_spent(cast):
    failed = attempt(call_action(cast), cast.wren)
    attempt(call_perk_check(cast), cast.wren, 2)
    with refused("not_enough_earned_tokens"):
        undo(cast, attempts.undo_attempt, failed.event)


def test_simultaneous_failures_earn_one_token(transactional_db, cast):
    check = call_action(cast)

    def race(_):
        try:
            return attempt(check, cast.wren).success
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(race, range(4))).count("locked_out") == 3
    assert tokens_of(cast.wren) == (1, 1)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ({"difficulty": 1}, "wrong result"),
        ({"tokens": 1}, "tokens committed"),
        ({"success": True}, "number of tokens"),
        ({"is_latest": False}, "latest"),
    ],
)
def test_the_audit_finds_a_damaged_attempt(cast, damage, finding):
    made = attempt(call_action(cast), cast.wren)
    Attempt.objects.update(**damage)
    assert any(finding in breach for breach in breaches(cast.campaign))
    made.save()
