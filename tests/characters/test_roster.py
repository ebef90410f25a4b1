"""The lists of characters and parties, on pages and in the API."""
import re

import pytest

from characters.models.characters import Character
from characters.models.parties import Party
from characters.services.retirement import retire_character
from characters.views.roster import CHARACTERS_PER_PAGE
from tests.support.acting import Api, Pages, act


def roster(member, **query):
    html = Pages(member).read("roster", **query)
    return re.findall(r'/characters/\d+/">([^<]+)</a>', html.partition('id="roster"')[2])


def add_crowd(cast, size):
    return Character.objects.bulk_create(
        Character(campaign=cast.campaign, name=f"Extra {n:02}", submitted_at=cast.wren.submitted_at)
        for n in range(size)
    )


def test_a_gm_searches_sorts_and_finds_who_is_below_the_cap(cast):
    cast.configure(advancement_cap=2)
    Api(cast.gm).post(f"characters/{cast.tam.id}/advance/", reason="Grew.")
    act(cast.gm, retire_character, character=cast.add_character("old Hob"))

    assert roster(cast.gm) == roster(cast.gm, sort="-advancement") == ["Tam", "Wren"]
    assert roster(cast.gm, sort="player") == ["Wren", "Tam"]
    assert roster(cast.gm, show="all") == ["old Hob", "Tam", "Wren"]
    assert roster(cast.gm, show="below-cap") == roster(cast.gm, q="ann") == ["Wren"]
    assert roster(cast.gm, party=cast.party.id) == ["Wren"]


def test_a_player_cannot_sort_or_filter_by_what_is_private(cast):
    assert roster(cast.bob, sort="player", show="retired") == ["Tam", "Wren"]
    assert roster(cast.bob, q="ann") == []
    found = Api(cast.bob).get("characters/?status=active").json()["results"]
    assert [each["name"] for each in found] == ["Tam"]


@pytest.mark.parametrize("query", [{"page": "x"}, {"page": 99}, {"q": "\0"}, {"sort": "notes"}])
def test_a_mangled_address_still_lists_everybody(cast, query):
    assert roster(cast.gm, **query) == ["Tam", "Wren"]


def test_the_roster_is_paged(cast):
    add_crowd(cast, CHARACTERS_PER_PAGE)

    assert len(roster(cast.gm)) == CHARACTERS_PER_PAGE
    assert roster(cast.gm, page=2) == ["Tam", "Wren"]


def test_the_api_shows_a_sheet_to_its_player_and_only_its_face_to_others(cast):
    own, other = Api(cast.ann).get("characters/").json()["results"]

    assert own["exp"] == {"total": 5, "spent": 0, "unspent": 5, "bonus": 0}
    assert (own["core_focus"], own["attribute_focuses"]) == (cast.body.id, [cast.lore.id])
    assert {"perk": cast.wealth.id, "level": 2} in own["perks"]
    assert (own["skill_scores"]["might"], own["speed"], own["max_ap"]) == (2, 5, 5)
    assert other == dict.fromkeys(own) | {"id": cast.tam.id, "name": "Tam", "description": ""}


@pytest.mark.parametrize("levels", [[1, 2], [-1], [None]])
def test_malformed_perks_are_refused(cast, levels):
    perks = [{"perk": cast.wealth} | ({"level": level} if level else {}) for level in levels]

    assert Api(cast.gm).patch(f"characters/{cast.wren.id}/", perks=perks).status_code == 400


def test_a_party_is_made_edited_and_emptied(cast):
    gm = Pages(cast.gm)
    gm.submit("new-party", name="Rearguard", who="named", characters=[cast.tam, cast.wren])
    party = Party.objects.get(name="Rearguard")
    assert set(party.characters.all()) == {cast.tam, cast.wren}
    assert gm.read("edit-party", party).count(" checked") == 2

    gm.submit("edit-party", party, name="Rearguard", who="named")
    assert Api(cast.bob).get(f"parties/{party.id}/").json()["characters"] == []


def test_the_party_filter_takes_a_number_and_tells_nothing_of_other_parties(cast):
    def find(party):
        return Api(cast.ann).get(f"characters/?parties={party}")

    assert [row["name"] for row in find(cast.party.id).json()["results"]] == ["Wren"]
    assert find(cast.party.id + 1).json()["results"] == []
    assert find(2**64).status_code == 400
