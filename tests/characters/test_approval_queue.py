import re

import pytest

from campaign.models.members import Role
from characters.models.exp import BonusExp
from characters.panels.exp import MOST_COUNTED
from characters.services.advancement import set_cap
from characters.services.approval import approve_character, resubmit, send_back
from characters.services.creation import create_character
from characters.services.retirement import retire_character
from characters.views.approvals import PAGE_SIZE
from tests.characters.growing import FLAW, ask, propose, undo_last, unspent
from tests.support.acting import Api, Pages, act, fresh


@pytest.fixture
def moss(cast):
    """A newcomer with one proposed Flaw."""
    return act(cast.add_member("Cal"), create_character, name="Moss", flaws=[FLAW])


def queue(cast, name="approvals", **query):
    page = Pages(cast.gm).read(name, **query)
    return re.findall(r'<li [^>]*id="((?:characters|flaws|requests)-\d+)"', page)


def kinds(entries):
    return [entry.partition("-")[0] for entry in entries]


def test_all_three_kinds_wait_in_one_queue_oldest_first(cast):
    act(cast.gm, set_cap, cap=2)
    first, second = ask(cast.tam), propose(cast.wren)
    third, fourth = act(cast.bob, create_character, name="Ivy"), ask(cast.wren)
    expected = [
        *(f"requests-{first.id}", f"flaws-{second.id}"),
        *(f"characters-{third.id}", f"requests-{fourth.id}"),
    ]
    assert queue(cast) == queue(cast, "dashboard") == expected
    assert queue(cast, "dashboard", party=cast.party.id) == expected[1:]
    cast.configure(dice_rules=False)
    assert kinds(queue(cast)) == ["characters"]


def test_a_character_with_its_flaw_and_a_flaw_with_a_request_are_approved_together(cast, moss):
    act(cast.gm, set_cap, cap=2)
    ask(cast.wren)
    propose(cast.wren)
    Pages(cast.gm).submit("approve-entries", entries=queue(cast)[::-1])
    assert (queue(cast), unspent(moss), unspent(cast.wren)) == ([], 7, 12)


def test_one_refusal_leaves_all_of_them_waiting(cast, moss):
    act(cast.bob, create_character, name="One too many")
    waiting = queue(cast)
    answer = Pages(cast.gm).submit("approve-entries", entries=waiting)
    assert (answer.json()["code"], queue(cast)) == ("character_limit", waiting)


def test_sending_back_needs_a_note_which_everybody_declined_gets(cast, moss):
    flaw, pages = propose(cast.wren), Pages(cast.gm)
    chosen = [f"characters-{moss.id}", f"flaws-{flaw.id}"]
    assert pages.submit("decline-entries", entries=chosen).json()["errors"].keys() == {"note"}
    pages.submit("decline-entries", entries=chosen, note="Tone it down.")
    assert fresh(moss).gm_reply == fresh(flaw).reply == "Tone it down."


def test_flaws_leave_and_rejoin_the_queue_with_their_character(cast, moss):
    act(cast.gm, send_back, character=moss, note="More detail.")
    assert queue(cast) == []
    act(moss.player, resubmit, character=moss)
    assert sorted(kinds(queue(cast))) == ["characters", "flaws"]

    act(cast.gm, approve_character, character=moss)
    undo_last(cast, "character.approved")
    assert sorted(kinds(queue(cast))) == ["characters", "flaws"]

    act(cast.gm, approve_character, character=moss)
    act(cast.gm, retire_character, character=moss)
    assert BonusExp.objects.get().status == "cancelled"


def test_what_this_gm_cannot_approve_says_why(cast):
    cast.add_member("Gus", Role.GM)
    propose(cast.add_character("Hob", cast.gm))
    act(cast.gm, set_cap, cap=2)
    ask(cast.wren)
    act(cast.gm, set_cap, cap=1)
    page = Pages(cast.gm).read("approvals")
    assert "another GM approves it" in page and "No longer below the cap" in page
    assert "Approve: " not in page


@pytest.mark.parametrize("entries", [[], ["flaws-x"], ["flaws-" + "9" * 30], ["spells-1"]])
def test_a_mangled_choice_is_refused(cast, entries):
    assert Pages(cast.gm).submit("approve-entries", entries=entries).status_code == 400


def test_the_api_answers_a_row_named_twice_once(cast):
    flaw = propose(cast.wren)
    answer = Api(cast.gm).post("approvals/approve/", flaws=[flaw, flaw])
    assert (answer.json(), unspent(cast.wren)) == ({"answered": 1}, 7)


def test_a_long_queue_is_paged(cast):
    flaws = [propose(cast.wren) for _ in range(PAGE_SIZE + 1)]
    assert queue(cast, page=2) == [f"flaws-{flaws[-1].id}"]
    assert f"See all {MOST_COUNTED}+" in Pages(cast.gm).read("dashboard")
