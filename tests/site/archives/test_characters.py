import json
import re
from base64 import b64decode

from campaign.models.members import Member
from characters.models.portraits import Portrait
from shop.services.purchases import buy_item
from tests.support.acting import Api, Pages, act


def download(member, character):
    pages = Pages(member)
    return json.loads(pages.get(pages.url("download-character", character)).getvalue())


def test_the_file_has_the_sheet_by_names_with_its_belongings_and_history(cast):
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    act(cast.bob, buy_item, character=cast.tam, item=cast.rope)

    file = download(cast.ann, cast.wren)

    assert (file["name"], file["core_focus"]) == ("Wren", "Body")
    assert file["perks"] == {"Wealth": 2, "Leadership": 1}
    assert file["wallet"] == {"income": 100, "today": 80, "savings": 0}
    assert file["inventory"] == [{"name": "Rope", "quantity": 1}]
    assert [line["amount"] for line in file["statement"]] == [100, -20]
    assert "Rope" in file["history"][-1]["text"]
    assert "Tam" not in json.dumps(file)


def test_a_hidden_difficulty_stays_out_of_the_file(cast):
    check = {"title": "The wall", "attribute": cast.agility, "difficulty": 777}
    check_id = Api(cast.gm).post("checks/", kind="action", **check).json()["id"]
    Api(cast.ann).post(f"checks/{check_id}/attempts/", character=cast.wren)

    file = json.dumps(download(cast.ann, cast.wren))

    assert "The wall" in file
    assert not re.search(r"\b777\b", file)


def test_each_demo_player_gets_the_same_file_from_the_page_and_the_api(demo_gm):
    portrait = Portrait.objects.latest("id")
    portraits = []
    for player in Member.objects.filter(characters__isnull=False):
        character = player.characters.earliest("id")
        by_api = json.loads(Api(player).get(f"characters/{character.id}/download/").getvalue())
        file = download(player, character)

        assert by_api | {"exported_at": ""} == file | {"exported_at": ""}
        portraits += [b64decode(file["portrait"])] if file["portrait"] else []
    assert bytes(portrait.image) in portraits
