import pytest

from tests.support.acting import Api, Pages, fresh

FORM = {
    "name": "Fenmarch",
    "dice_rules": "on",
    "characters_per_player": 2,
    "attribute_focus_allowance": 1,
    "perk_level_allowance": 3,
    "revision": 1,
}


def test_the_settings_page_saves_unless_somebody_else_did(cast):
    pages, before = Pages(cast.gm), fresh(cast.campaign)
    pages.submit("settings", **FORM)
    after = fresh(cast.campaign)
    assert (after.name, after.token_rules, after.characters_per_player) == ("Fenmarch", False, 2)
    assert after.edition != before.edition
    assert pages.submit("settings", **FORM).json()["code"] == "edited_meanwhile"


def test_one_patch_reaches_every_apps_settings(cast):
    cast.configure(dice_rules=False)
    changes = {
        "dice_rules": True,
        "advancement_cap": 3,
        "day_mode": "scheduled",
        "day_ends_at": "05:30:00",
        "time_zone": "Asia/Tokyo",
        "wealth_perk": cast.leadership.id,
    }
    assert Api(cast.gm).patch("", day=9, **changes).status_code == 200
    seen = Api(cast.ann).get("").json()
    assert seen.items() >= (changes | {"day": 1}).items()
    assert seen["next_day_end"].endswith("T20:30:00Z")


@pytest.mark.parametrize(
    "bad", [{"time_zone": "Mars"}, {"advancement_cap": 0}, {"day_ends_at": "25:00"}]
)
def test_a_bad_patch_changes_nothing(cast, bad):
    assert Api(cast.gm).patch("", name="Fenmarch", **bad).json()["errors"].keys() == bad.keys()
    assert fresh(cast.campaign).name == cast.campaign.name
