from PIL import Image

from tests.support.programs import PHONE


def test_a_player_makes_a_character_and_sees_it_approved(open_page, cast, tmp_path):
    cal = cast.add_member("Cal")
    Image.new("L", (9, 9)).save(tmp_path / "face.png")
    player = open_page(cal, "my-sheet", viewport=PHONE)
    player.fill("[name=name]", "Moss")
    player.set_input_files("[name=portrait]", tmp_path / "face.png")
    player.fill(f"[name=perk_{cast.wealth.id}]", "9")
    player.click("text=Send for approval")
    assert "5 Perk levels" in player.inner_text(".error")

    player.fill(f"[name=perk_{cast.wealth.id}]", "2")
    player.click("text=Send for approval")
    player.wait_for_selector(".identity img")
    open_page(cast.gm, "sheet", cal.characters.get()).click("button:text-is('Approve')")

    player.wait_for_selector("#characters-identity .urgent", state="detached")
    assert cal.characters.get().wallet.today == 100
