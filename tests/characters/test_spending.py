from functools import partial

import pytest

from campaign.site.audit import audit
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.services.constellations import save_unlock
from characters.services.refunds import refund_spend
from characters.services.retirement import retire_character
from characters.services.spending import buy_unlock
from tests.characters.growing import learn, owned, scar, train, undo_last, unspent
from tests.support.acting import Api, Pages, act, fresh, refused
from tests.support.cast import Cast
from tests.support.races import race


def refund(cast, spend):
    return act(cast.gm, refund_spend, spend=spend)


def test_a_score_rises_to_ten_for_25_exp_and_no_further(cast):
    scar(cast, amount=30)
    api, path = Api(cast.ann), f"characters/{cast.wren.id}/raise-score/"
    for _ in range(9):
        sheet = api.post(path, ability="dexterity").json()
    assert sheet["ability_scores"] == {"strength": 1, "dexterity": 10, "willpower": 1}
    assert (sheet["skill_scores"]["finesse"], sheet["skill_scores"]["grace"]) == (20, 11)
    assert sheet["exp"] == {"total": 35, "spent": 25, "unspent": 10, "bonus": 30}
    assert api.post(path, ability="dexterity").json()["code"] == "score_at_maximum"
    assert api.post(path, ability="might").status_code == 400


def test_a_step_that_costs_too_much_changes_nothing(cast):
    for _ in range(3):
        train(cast)
    with refused("not_enough_exp"):
        train(cast)
    assert (fresh(cast.wren).strength, unspent(cast.wren)) == (4, 1)


def test_stars_are_bought_in_order_and_once(cast):
    with refused("prerequisite_missing"):
        learn(cast, cast.tracking)
    learn(cast, cast.stealth)
    learn(cast, cast.tracking)
    with refused("already_owned"):
        learn(cast, cast.stealth)
    assert (owned(cast.wren), unspent(cast.wren)) == (["Stealth", "Tracking"], 2)


def test_only_its_player_or_a_gm_spends_and_only_while_it_is_in_play(cast):
    with refused("not_your_character"):
        act(cast.bob, buy_unlock, character=cast.wren, unlock=cast.dash)
    cast.configure(dice_rules=False)
    with refused("rules_off"):
        train(cast)
    cast.configure(dice_rules=True)
    act(cast.gm, retire_character, character=cast.wren)
    with refused("retired"):
        learn(cast, cast.dash)


def test_a_price_that_changed_since_it_was_shown_is_not_charged(cast):
    pages = Pages(cast.ann)
    assert 'name="quoted_price" value="1"' in pages.read("star", cast.wren, cast.dash)
    act(cast.gm, save_unlock, entry=cast.dash, edits={"cost": 4})
    answer = pages.submit("star", cast.wren, cast.dash, quoted_price=1)
    assert (answer.json()["code"], unspent(cast.wren)) == ("price_changed", 5)


def test_a_double_click_buys_one_step(cast):
    pages = Pages(cast.ann)
    for _ in range(2):
        pages.submit("raise-score", cast.wren, ability="strength", idempotency_key="once")
    assert fresh(cast.wren).strength == 2


def test_a_refund_takes_the_skill_and_its_bonuses_with_it(cast):
    spends = [learn(cast, cast.stealth), learn(cast, cast.dash)]
    pages, api, path = Pages(cast.ann), Api(cast.gm), f"characters/{cast.wren.id}/"
    assert "Cunning 2 + Stealth 2" in pages.read("sheet", cast.wren)
    assert api.get(path).json()["speed"] == 6

    for spend in spends:
        assert api.post(f"exp-spends/{spend.id}/refund/").json()["refunded"]

    assert "Stealth" not in pages.read("sheet", cast.wren)
    assert (api.get(path).json()["speed"], owned(cast.wren), unspent(cast.wren)) == (5, [], 5)


def test_a_refund_is_at_the_price_paid_and_happens_once(cast):
    spend = learn(cast, cast.dash)
    act(cast.gm, save_unlock, entry=cast.dash, edits={"cost": 9})
    refund(cast, spend)
    with refused("already_refunded"):
        refund(cast, spend)
    assert unspent(cast.wren) == 5

    undo_last(cast, "exp.refunded")
    assert (owned(cast.wren), unspent(cast.wren)) == (["Dash"], 4)


@pytest.mark.parametrize("chain", ["stars", "steps"])
def test_a_prerequisite_cannot_be_refunded_from_under_what_follows(cast, chain):
    if chain == "stars":
        first, second = learn(cast, cast.stealth), learn(cast, cast.tracking)
    else:
        first, second = train(cast), train(cast)
    with refused("has_dependants") as refusal:
        refund(cast, first)
    assert second.name in refusal.value.message
    refund(cast, second)
    refund(cast, first)
    assert (owned(cast.wren), fresh(cast.wren).strength, unspent(cast.wren)) == ([], 1, 5)


def test_purchases_are_undone_by_refunding_them(cast):
    train(cast)
    learn(cast, cast.dash)
    undo_last(cast, "score.raised")
    undo_last(cast, "unlock.bought")
    assert (owned(cast.wren), fresh(cast.wren).strength, unspent(cast.wren)) == ([], 1, 5)


def test_the_refund_of_a_step_stands_once_the_score_has_moved(cast):
    refund(cast, train(cast))
    train(cast)
    with refused("changed_since"):
        undo_last(cast, "exp.refunded")


def test_simultaneous_purchases_cannot_spend_the_same_exp(transactional_db, cast):
    dear = [cast.define(Unlock, name=name, constellation=cast.blade, cost=3) for name in "AB"]
    assert race(*(partial(learn, cast, unlock) for unlock in dear)) == ["done", "not_enough_exp"]
    assert (len(owned(cast.wren)), unspent(cast.wren)) == (1, 2)


def test_a_refund_racing_a_purchase_leaves_no_orphan(transactional_db, cast):
    first = learn(cast, cast.stealth)
    outcome = race(partial(refund, cast, first), partial(learn, cast, cast.tracking))
    assert (outcome, owned(cast.wren)) in [
        (["done", "has_dependants"], ["Stealth", "Tracking"]),
        (["done", "prerequisite_missing"], []),
    ]


def test_the_audit_finds_orphans_and_exp_that_does_not_add_up(db):
    cast = Cast()
    first, _ = learn(cast, cast.stealth), learn(cast, cast.tracking)
    ExpSpend.objects.filter(pk=first.pk).update(refunded=True)
    Character.objects.filter(pk=cast.tam.pk).update(bonus_exp=3)
    assert sorted(audit(cast.campaign)) == [
        "Tam has 3 bonus EXP, but was granted 0.",
        "Wren has 2 EXP unspent, but its purchases leave 3.",
        "Wren has Tracking without Stealth.",
    ]
