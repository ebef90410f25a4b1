from datetime import timedelta

import pytest

from campaign.models.events import Event
from campaign.models.members import Role
from characters.services.bonus_exp import approve_flaw, decline_flaw, take_back_bonus, withdraw_flaw
from tests.characters.growing import FLAW, propose, scar, train, undo_last, unspent
from tests.support.acting import Api, Pages, act, fresh, refused


def test_a_proposed_flaw_counts_only_once_it_is_approved(cast):
    player, path = Api(cast.ann), f"characters/{cast.wren.id}/"
    flaw = player.post("bonus-exp/", character=cast.wren, max_ap_change=-1, **FLAW).json()
    sheet = player.get(path).json()
    assert (flaw["status"], sheet["max_ap"], sheet["exp"]["bonus"]) == ("open", 5, 0)

    Api(cast.gm).post(f"bonus-exp/{flaw['id']}/approve/")
    sheet = player.get(path).json()
    assert (sheet["max_ap"], sheet["exp"]["bonus"], sheet["exp"]["unspent"]) == (4, 2, 7)


@pytest.mark.parametrize("kind", ["scar", "other"])
def test_only_a_gm_gives_the_other_kinds(cast, kind):
    terms = {"character": cast.wren, "kind": kind, **FLAW}
    assert Api(cast.ann).post("bonus-exp/", **terms).status_code == 403
    assert Api(cast.gm).post("bonus-exp/", **terms).json()["status"] == "approved"


def test_the_trade_off_and_a_positive_amount_are_required(cast):
    answer = Pages(cast.gm).submit("grant-bonus-exp", cast.wren, kind="scar", amount=0)
    assert answer.json()["errors"].keys() == {"amount", "trade_off"}


def test_taking_it_back_needs_that_much_unspent(cast):
    bonus = scar(cast, speed_change=-9)
    api, path = Api(cast.gm), f"characters/{cast.wren.id}/"
    assert api.get(path).json()["speed"] == 0
    for _ in range(4):
        train(cast)
    with refused("exp_already_spent"):
        act(cast.gm, take_back_bonus, bonus=bonus)

    undo_last(cast, "score.raised")
    act(cast.gm, take_back_bonus, bonus=bonus)
    with refused("not_granted"):
        act(cast.gm, take_back_bonus, bonus=bonus)
    assert (api.get(path).json()["speed"], unspent(cast.wren)) == (5, 1)


def test_a_gm_leaves_their_own_flaw_to_another_gm(cast):
    flaw, other = propose(cast.add_character("Hob", cast.gm)), cast.add_member("Gus", Role.GM)
    with refused("own_request"):
        act(cast.gm, approve_flaw, flaw=flaw)
    assert act(other, approve_flaw, flaw=flaw).stands


def test_a_declined_flaw_is_on_the_sheet_with_the_reply_for_a_week(cast):
    flaw = act(cast.gm, decline_flaw, flaw=propose(cast.wren), note="Too cheap.")
    assert "GM: Too cheap." in Pages(cast.ann).read("sheet", cast.wren)
    Event._base_manager.filter(pk=flaw.event_id).update(at=flaw.event.at - timedelta(days=8))
    assert "Too cheap." not in Pages(cast.ann).read("sheet", cast.wren)


@pytest.mark.parametrize(
    ("answer", "event_type", "status"),
    [
        (None, "flaw.proposed", "cancelled"),
        (decline_flaw, "flaw.declined", "open"),
        (withdraw_flaw, "flaw.cancelled", "open"),
        (approve_flaw, "bonus_exp.granted", "taken_back"),
    ],
)
def test_each_step_of_a_flaw_is_undone(cast, answer, event_type, status):
    flaw = propose(cast.wren)
    if answer:
        act(cast.gm, answer, flaw=flaw)
    undo_last(cast, event_type)
    assert (fresh(flaw).status, unspent(cast.wren)) == (status, 5)


def test_undoing_a_take_back_gives_it_again(cast):
    bonus = act(cast.gm, take_back_bonus, bonus=scar(cast))
    undo_last(cast, "bonus_exp.taken_back")
    assert (fresh(bonus).stands, unspent(cast.wren)) == (True, 7)
