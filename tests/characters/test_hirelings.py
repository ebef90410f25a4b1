from characters.models.hirelings import Hireling
from tests.support.acting import Api, Pages

SCORES = {"strength": 4, "dexterity": 2, "willpower": 1}


def test_the_api_makes_and_changes_a_hireling(cast):
    gm = Api(cast.gm)
    body = {"character": cast.wren, "name": "Moss", "ability_scores": SCORES}
    made = gm.post("hirelings/", skills=[cast.stealth], **body).json()
    assert (made["ability_scores"], made["skills"]) == (SCORES, [cast.stealth.id])
    path = f"hirelings/{made['id']}/"
    changed = gm.patch(path, ability_scores={"willpower": 3}).json()
    assert changed["ability_scores"] == SCORES | {"willpower": 3}
    assert gm.patch(path, ability_scores={"strength": 11}).status_code == 400
    assert list(gm.patch(path, skills=[cast.dash]).json()["errors"]) == ["skills"]
    assert Api(cast.bob).get(path).status_code == 404


def test_a_hireling_is_on_the_sheet_until_archived(cast):
    gm, ann = Pages(cast.gm), Pages(cast.ann)
    gm.submit("new-hireling", name="Moss", character=cast.wren, skills=[cast.tracking], **SCORES)
    assert "Tracking +2" in ann.read("sheet", cast.wren) and "Moss" in gm.read("hirelings")
    gm.submit("archive-hireling", Hireling.objects.get())
    assert "Moss" not in ann.read("sheet", cast.wren)
    assert "Moss" in gm.read("hirelings", archived="")
