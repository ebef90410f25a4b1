from functools import partial

import pytest

from campaign.models.members import Role
from characters.services.advancement import advance_character, advance_characters, set_cap
from characters.services.exp_requests import approve_request, decline_request, withdraw_request
from tests.characters.growing import ask, scar, train, undo_last, unspent
from tests.support.acting import Api, Pages, act, fresh, refused
from tests.support.races import race


@pytest.fixture
def asked(cast):
    act(cast.gm, set_cap, cap=2)
    return ask(cast.wren)


def levels(*characters):
    return [fresh(character).advancement for character in characters]


def test_raising_the_cap_tells_the_players_and_lets_them_ask(cast):
    pages = Pages(cast.ann)
    with refused("at_cap"):
        ask(cast.wren)
    Pages(cast.gm).submit("change-cap", cap=3)
    assert "may ask for EXP" in pages.read("inbox")
    assert "Ask for 10 EXP" in pages.read("sheet", cast.wren)


def test_approval_goes_to_the_cap_of_that_moment(cast, asked):
    act(cast.gm, set_cap, cap=4)
    answer = Api(cast.gm).post(f"exp-requests/{asked.id}/approve/", note="Well earned.").json()
    assert (answer["status"], answer["reply"]) == ("approved", "Well earned.")
    assert (levels(cast.wren), unspent(cast.wren)) == ([4], 20)
    with refused("already_answered"):
        act(cast.gm, approve_request, request=asked)


def test_a_lower_cap_takes_nothing_away_but_stops_approvals(cast, asked):
    act(cast.gm, advance_character, character=cast.tam, reason="Chapter one.")
    act(cast.gm, set_cap, cap=1)
    with refused("at_cap"):
        act(cast.gm, approve_request, request=asked)
    assert (levels(cast.wren, cast.tam), unspent(cast.tam)) == ([1, 2], 10)


def test_bonus_exp_never_counts_toward_the_cap(cast, asked):
    scar(cast, amount=20)
    act(cast.gm, approve_request, request=asked)
    assert unspent(cast.wren) == 30


def test_one_request_at_a_time_and_another_after_a_decline(cast, asked):
    with refused("request_open"):
        ask(cast.wren)
    act(cast.gm, decline_request, request=asked, note="Say what it cost.")
    pages = Pages(cast.ann)
    assert "GM: Say what it cost." in pages.read("sheet", cast.wren)
    assert "Held the ford." in pages.read("request-exp", cast.wren)

    pages.submit("request-exp", cast.wren, story="Held the ford, and lost an eye.")
    assert "lost an eye" in pages.read("sheet", cast.wren)
    with refused("request_open"):
        undo_last(cast, "exp_request.declined")


def test_a_gm_approves_their_own_request_only_when_there_is_no_other_gm(cast, asked):
    own, other = ask(cast.add_character("Hob", cast.gm)), cast.add_member("Gus", Role.GM)
    with refused("own_request"):
        act(cast.gm, approve_request, request=own)
    with refused("own_request"):
        act(cast.gm, advance_character, character=own.character, reason="Why not?")
    assert own.character not in act(cast.gm, advance_characters, reason="Chapter one.")

    other.role = Role.PLAYER
    other.save()
    assert act(cast.gm, approve_request, request=own).status == "approved"


def test_a_gms_seat_that_nobody_holds_leaves_no_request_stuck(cast, asked):
    own, other = ask(cast.add_character("Hob", cast.gm)), cast.add_member("Gus", Role.GM)
    other.user = None
    other.save()
    assert act(cast.gm, approve_request, request=own).status == "approved"


def test_a_party_is_advanced_to_a_new_cap_in_one_step(cast, asked):
    Pages(cast.gm).submit("advance", party=cast.party, cap=3, reason="Chapter one.")
    assert (levels(cast.wren, cast.tam), fresh(cast.campaign).advancement_cap) == ([3, 1], 3)
    assert fresh(asked).status == "approved"

    answer = Api(cast.gm).post("advancements/", reason="The rest.").json()
    assert answer == {"cap": 3, "characters": [cast.tam.id]}


def test_advancing_needs_a_reason_and_somebody_below_the_cap(cast):
    pages = Pages(cast.gm)
    assert pages.submit("advance", cap=2).json()["errors"].keys() == {"reason"}
    assert pages.submit("advance", cap=1, reason="Why not?").json()["errors"].keys() == {"cap"}
    assert fresh(cast.campaign).advancement_cap == 1


def test_an_advancement_is_undone_only_while_its_exp_is_unspent(cast, asked):
    act(cast.gm, approve_request, request=asked)
    for _ in range(4):
        train(cast)
    with refused("exp_already_spent"):
        undo_last(cast, "character.advanced")
    undo_last(cast, "score.raised")
    undo_last(cast, "character.advanced")
    assert (levels(cast.wren), unspent(cast.wren), fresh(asked).status) == ([1], 1, "taken_back")


def test_only_the_latest_change_of_cap_is_undone(cast, asked):
    act(cast.gm, set_cap, cap=1)
    with refused("changed_since"):
        undo_last(cast, "cap.raised")
    undo_last(cast, "cap.lowered")
    assert fresh(cast.campaign).advancement_cap == 2


@pytest.mark.parametrize(
    ("answer", "event_type"),
    [(decline_request, "exp_request.declined"), (withdraw_request, "exp_request.cancelled")],
)
def test_undoing_an_answer_reopens_the_request(cast, asked, answer, event_type):
    act(cast.gm, answer, request=asked)
    with refused("changed_since"):
        undo_last(cast, "exp_request.sent")
    undo_last(cast, event_type)
    assert (fresh(asked).status, fresh(asked).submitted_at) == ("open", asked.submitted_at)


def test_undoing_a_request_cancels_it(cast, asked):
    undo_last(cast, "exp_request.sent")
    assert fresh(asked).status == "cancelled"


def test_two_gms_approving_at_once_give_the_exp_once(transactional_db, cast, asked):
    gms = [cast.gm, cast.add_member("Gus", Role.GM)]
    moves = [partial(act, gm, approve_request, request=asked) for gm in gms]
    assert (race(*moves), unspent(cast.wren)) == (["already_answered", "done"], 10)
