import re

import pytest

from campaign.services.definitions import save_definition
from characters.models.constellations import Unlock
from characters.services.constellations import save_unlock
from tests.characters.growing import learn, owned, unspent
from tests.support.acting import Api, Pages, act, fresh, refused


def edit(cast, unlock, **edits):
    return act(cast.gm, save_unlock, entry=unlock, edits=edits)


def stars(cast):
    """What Wren's chart tells a screen reader."""
    page = Pages(cast.ann).read("spend-exp", cast.wren)
    return set(re.findall(r'<a id="star-.*?aria-label="(.*?)"', page))


def test_each_star_says_where_the_character_stands_and_why(cast):
    cast.define(Unlock, name="Ambush", constellation=cast.shadow, requires=cast.tracking)
    edit(cast, cast.dash, cost=7)
    learn(cast, cast.stealth)
    assert stars(cast) == {
        "Stealth: Owned",
        "Tracking: 2 EXP, affordable",
        "Ambush: 1 EXP. Needs Tracking",
        "Dash: 7 EXP. 3 EXP short",
    }


def test_an_archived_star_stays_with_its_owners_but_is_not_sold(cast):
    learn(cast, cast.stealth)
    act(cast.gm, save_definition, entry=cast.shadow, edits={"archived": True})
    edit(cast, cast.dash, archived=True)
    for unlock in (cast.tracking, cast.dash):
        with refused("not_offered"):
            learn(cast, unlock)
    assert stars(cast) == {"Stealth: Owned"}
    assert "Cunning 2 + Stealth 2" in Pages(cast.ann).read("sheet", cast.wren)


def test_an_archived_star_is_drawn_while_another_hangs_from_it(cast):
    edit(cast, cast.stealth, archived=True)
    assert {"Stealth: 1 EXP. Not offered", "Tracking: 2 EXP. Needs Stealth"} < stars(cast)


def test_an_edit_reaches_the_sheet_but_not_what_was_paid(cast):
    spend = learn(cast, cast.stealth)
    edit(cast, cast.stealth, name="Sneak", cost=4, bonus=3)
    assert "Cunning 2 + Sneak 3" in Pages(cast.ann).read("sheet", cast.wren)
    assert (fresh(spend).name, fresh(spend).price, unspent(cast.wren)) == ("Stealth", 1, 4)


@pytest.mark.parametrize("length", [1, 2, 3])
def test_a_loop_is_refused(cast, length):
    third = cast.define(Unlock, name="Ambush", constellation=cast.shadow, requires=cast.tracking)
    last = [cast.stealth, cast.tracking, third][length - 1]
    answer = Api(cast.gm).patch(f"unlocks/{cast.stealth.id}/", requires=last)
    assert (answer.status_code, answer.json()["code"]) == (409, "prerequisite_loop")


def test_a_prerequisite_cannot_be_added_while_an_owner_lacks_it(cast):
    edit(cast, cast.tracking, requires=None)
    learn(cast, cast.tracking)
    with refused("owner_lacks_prerequisite") as refusal:
        edit(cast, cast.tracking, requires=fresh(cast.stealth))
    assert refusal.value.errors == {"requires": ["Wren would have Tracking without Stealth."]}

    learn(cast, cast.stealth)
    assert edit(cast, cast.tracking, requires=cast.stealth).requires == cast.stealth
    assert owned(cast.wren) == ["Tracking", "Stealth"]


def test_a_chain_stays_within_one_constellation(cast):
    with refused("other_constellation"):
        edit(cast, cast.dash, requires=cast.stealth)
    with refused("other_constellation"):
        edit(cast, cast.tracking, constellation=cast.blade)
    with refused("has_dependants"):
        edit(cast, cast.stealth, constellation=cast.blade)
    assert not edit(cast, cast.tracking, constellation=cast.blade, requires=None).is_skill


def test_the_editor_adds_a_branch_and_reads_blanks_as_zero(cast):
    pages, place = Pages(cast.gm), {"constellation": cast.shadow.id, "requires": cast.stealth.id}
    assert f'<option value="{cast.stealth.id}" selected' in pages.read("new-unlock", **place)
    pages.submit("new-unlock", name="Ambush", cost=2, bonus="", skill_score="", **place)
    added = Unlock.objects.get(name="Ambush")
    assert (added.requires, added.bonus, added.skill_score) == (cast.stealth, 0, None)


def test_the_editor_shows_each_mistake_beside_its_field(cast):
    answer = Pages(cast.gm).submit("new-unlock", constellation=cast.shadow, cost=-1, bonus="two")
    assert answer.json()["errors"].keys() == {"name", "cost", "bonus"}


def test_the_second_of_two_editors_is_refused(cast):
    pages, seen = Pages(cast.gm), {"constellation": cast.blade, "revision": cast.dash.revision}
    pages.submit("edit-unlock", cast.dash, name="Sprint", cost=1, **seen)
    answer = pages.submit("edit-unlock", cast.dash, name="Dash", cost=3, **seen)
    assert (answer.json()["code"], fresh(cast.dash).name) == ("edited_meanwhile", "Sprint")


def test_names_stay_text_in_the_chart(cast):
    edit(cast, cast.stealth, name='"><script>')
    for page in (
        Pages(cast.ann).read("spend-exp", cast.wren),
        Pages(cast.gm).read("constellations"),
    ):
        assert "&lt;script&gt;" in page and "<script>" not in page
