"""Approval, retirement and handover."""
from functools import partial

import pytest

from campaign.models.events import Event
from campaign.site.services.undo import undo_event
from characters.models.characters import Status
from characters.services.approval import approve_character, discard_character, resubmit, send_back
from characters.services.approval_queue import waiting
from characters.services.bonus_exp import propose_flaw
from characters.services.creation import create_character
from characters.services.handover import hand_over
from characters.services.retirement import retire_character, return_character
from shop.services.purchases import buy_item
from tests.characters.growing import propose
from tests.support.acting import Api, Pages, act, fresh, refused, viewer_of
from tests.support.checks import adjust, tokens_of
from tests.support.races import race


def supplies(character):
    character = fresh(character)
    return character.unspent_exp, character.daily_tokens, character.wallet.today


def undo(cast, kind, character):
    event = Event.objects.filter(type=f"character.{kind}", character=character).latest("number")
    act(cast.gm, undo_event, event=event)
    return fresh(character)


@pytest.fixture
def moss(cast):
    return act(cast.add_member("Cal"), create_character, name="Moss", perks={cast.wealth: 1})


def test_approval_brings_exp_income_and_a_token_once(cast, moss):
    with refused("gms_only"):
        act(moss.player, approve_character, character=moss)
    act(cast.gm, approve_character, character=moss)
    with refused("already_approved"):
        act(cast.gm, approve_character, character=moss)

    assert supplies(moss) == (5, 1, 40)


def test_a_waiting_character_earns_and_spends_nothing(cast, moss):
    cast.end_day()

    assert supplies(moss) == (0, 0, 0)
    with refused("not_approved"):
        act(moss.player, buy_item, character=moss, item=cast.rope)


def test_sending_back_and_asking_again(cast, moss):
    with refused("not_sent_back"):
        act(moss.player, resubmit, character=moss)
    act(cast.gm, send_back, character=moss, note="Say where they come from.")
    assert "Say where they come from." in Pages(moss.player).read("sheet", moss)
    assert "Say where" not in Pages(cast.bob).read("sheet", moss)

    assert act(moss.player, resubmit, character=moss).submitted_at > moss.submitted_at
    act(cast.gm, send_back, character=moss, note="Oops.")
    assert undo(cast, "sent_back", moss).status == Status.PENDING


def test_the_limit_holds_on_approval_return_and_handover(cast):
    second = act(cast.ann, create_character, name="Second")
    with refused("character_limit"):
        act(cast.gm, approve_character, character=second)
    with refused("character_limit"):
        act(cast.gm, hand_over, character=cast.tam, player=cast.ann)

    act(cast.gm, retire_character, character=cast.wren)
    act(cast.gm, approve_character, character=second)
    with refused("character_limit"):
        act(cast.gm, return_character, character=cast.wren)

    cast.configure(characters_per_player=2)
    assert act(cast.gm, return_character, character=cast.wren).is_active
    assert "Second" in Pages(cast.ann).read("sheet", cast.wren)


def test_the_limit_holds_for_what_a_gm_makes_plays_or_undoes(cast):
    cast.add_character("Own", cast.gm)
    for player in (cast.ann, cast.gm):
        with refused("character_limit"):
            cast.add_character("Second", player)

    act(cast.gm, hand_over, character=cast.wren, player=None)
    cast.add_character("Successor", cast.ann)
    with refused("character_limit"):
        undo(cast, "handed_over", cast.wren)


def test_simultaneous_approvals_cannot_pass_the_limit(transactional_db, cast):
    cal = cast.add_member("Cal")
    waiting = [act(cal, create_character, name=f"Twin {number}") for number in range(4)]
    moves = [partial(act, cast.gm, approve_character, character=each) for each in waiting]
    assert race(*moves) == [*["character_limit"] * 3, "done"]


@pytest.mark.parametrize("days_away", [0, 2])
def test_a_returning_character_is_supplied_from_the_next_day(cast, days_away):
    gm, wren = Api(cast.gm), f"characters/{cast.wren.id}"
    assert gm.post(f"{wren}/retire/").json()["status"] == "retired"
    for _ in range(days_away):
        cast.end_day()
    assert gm.post(f"{wren}/return/").json()["status"] == "active"
    assert supplies(cast.wren) == (5, 0, 0)

    cast.end_day()
    assert supplies(cast.wren) == (5, 1, 100)


def test_retiring_cancels_the_open_order_and_request(cast):
    cast.configure(advancement_cap=2)
    ann = Api(cast.ann)
    order = ann.post("orders/", character=cast.wren, item=cast.sword).json()
    request = ann.post("exp-requests/", character=cast.wren, story="I grew.").json()

    act(cast.gm, retire_character, character=cast.wren)

    assert ann.get(f"orders/{order['id']}/").json()["status"] == "cancelled"
    assert ann.get(f"exp-requests/{request['id']}/").json()["status"] == "cancelled"
    assert supplies(cast.wren) == (5, 0, 0)


def test_retiring_cancels_a_proposed_flaw_and_takes_unanswered_fatigue(cast):
    flaw = act(cast.ann, propose_flaw, character=cast.wren, amount=1, trade_off="Afraid of water")
    adjust(cast, cast.wren, "inspiration", 1)
    adjust(cast, cast.wren, "fatigue", 1)

    act(cast.gm, retire_character, character=cast.wren)

    assert (fresh(flaw).status, fresh(cast.wren).fatigue) == ("cancelled", 1)


@pytest.mark.parametrize(("expire", "kept"), [(False, 2), (True, 0)])
def test_retirement_shelters_no_token_from_the_days_end(cast, expire, kept):
    cast.configure(earned_tokens_expire=expire)
    adjust(cast, cast.wren, "tokens", 2)
    act(cast.gm, retire_character, character=cast.wren)
    cast.end_day()
    assert tokens_of(cast.wren) == (0, kept)


def test_a_retirement_and_a_return_are_undone(cast):
    act(cast.gm, retire_character, character=cast.wren)

    assert undo(cast, "retired", cast.wren).is_active

    act(cast.gm, retire_character, character=cast.tam)
    act(cast.gm, return_character, character=cast.tam)
    assert undo(cast, "returned", cast.tam).status == Status.RETIRED


def test_an_undone_approval_takes_back_all_that_the_next_one_gives(cast):
    assert undo(cast, "approved", cast.wren).status == Status.PENDING
    assert supplies(cast.wren) == (0, 0, 0)

    act(cast.gm, approve_character, character=cast.wren)
    assert supplies(cast.wren) == (5, 1, 100)


def test_approving_again_brings_no_second_income_on_the_same_day(cast, moss):
    cast.configure(token_rules=False)
    act(cast.gm, approve_character, character=moss)
    cast.configure(token_rules=True)
    cast.end_day()
    act(moss.player, buy_item, character=moss, item=cast.rope, quantity=2)

    undo(cast, "approved", moss)
    act(cast.gm, approve_character, character=moss)
    assert supplies(moss) == (5, 0, 0)


@pytest.mark.parametrize("since", ["income", "EXP", "day 1"])
def test_an_approval_stands_once_what_it_brought_is_used(cast, since):
    if since == "income":
        act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    elif since == "EXP":
        Api(cast.ann).post(f"characters/{cast.wren.id}/raise-score/", ability="strength")
    else:
        cast.end_day()

    with refused("already_in_play") as caught:
        undo(cast, "approved", cast.wren)
    assert since in caught.value.message


def test_a_handover_moves_the_sheet_and_can_be_undone(cast):
    cal, wren = cast.add_member("Cal"), f"characters/{cast.wren.id}/"
    Pages(cast.gm).submit("hand-over", cast.wren, player=cal)
    assert Api(cal).get(wren).json()["tokens"] == {"daily": 1, "earned": 0}
    assert Api(cast.ann).get(wren).json()["tokens"] is None

    assert undo(cast, "handed_over", cast.wren).player == cast.ann
    assert supplies(cast.wren) == (5, 1, 100)


def test_a_discarded_character_leaves_the_queue_and_roster_until_that_is_undone(cast, moss):
    propose(moss)
    player = Pages(moss.player)
    act(moss.player, discard_character, character=moss)

    assert not waiting(viewer_of(cast.gm))
    assert "Moss" not in Pages(cast.gm).read("roster")
    assert player.get(player.url("my-sheet")).url == player.url("new-character")
    with refused("already_discarded"):
        act(cast.gm, discard_character, character=moss)
    with refused("already_approved"):
        act(cast.gm, discard_character, character=cast.wren)

    assert undo(cast, "discarded", moss).status == Status.PENDING
    assert len(waiting(viewer_of(cast.gm))) == 2
