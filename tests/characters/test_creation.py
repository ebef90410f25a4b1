import pytest

from campaign.models.events import Event
from campaign.services.definitions import save_definition
from campaign.site.services.undo import undo_event
from characters.models.characters import Character, Status
from characters.models.exp import BonusExp
from characters.services.approval import send_back
from characters.services.creation import create_character, edit_character
from characters.services.traits import Traits, traits_of
from tests.support.acting import Api, Pages, act, fresh, refused


def held(character):
    character = fresh(character)
    return traits_of(character.campaign, [character])[character.id]


def trait_changes():
    return Event.objects.filter(type="character.traits_changed").order_by("number")


@pytest.fixture
def cal(cast):
    return cast.add_member("Cal")


def test_one_screen_makes_the_whole_character(cast, cal):
    response = Pages(cal).submit(
        "new-character",
        name="Moss",
        core_focus=cast.body,
        attribute_focuses=[cast.lore],
        saving="always",
        flaw_2_name="Limp",
        flaw_2_amount=2,
        flaw_2_trade_off="Can't run.",
        **{f"perk_{cast.wealth.id}": 2, f"perk_{cast.leadership.id}": 0},
    )

    moss = cal.characters.get()
    assert response["HX-Redirect"] == Pages(cal).url("sheet", moss)
    assert held(moss) == Traits(cast.body, {cast.lore}, {cast.wealth: 2})
    assert (moss.status, moss.unspent_exp, moss.tokens) == (Status.PENDING, 0, 0)
    assert (moss.wallet.saving, moss.wallet.today) == ("always", 0)
    assert BonusExp.objects.get(character=moss).trade_off == "Can't run."


def test_every_mistake_is_shown_beside_its_field(cast, cal):
    wealth = f"perk_{cast.wealth.id}"
    response = Pages(cal).submit("new-character", name="", flaw_1_name="Limp", **{wealth: 6})

    assert response.json()["errors"].keys() == {"name", wealth, "flaw_1_amount", "flaw_1_trade_off"}
    assert not cal.characters.exists()


def test_without_scripts_a_refused_form_keeps_what_was_typed(cast):
    pages = Pages(cast.gm)
    typed = {"name": "Moss", "description": "A long story.", "player": cast.ann.id}
    response = pages.post(pages.url("new-character"), typed)

    assert response.status_code == 409
    assert "A long story." in response.content.decode()
    assert not Character.objects.filter(name="Moss").exists()


@pytest.mark.parametrize("field", ["attribute_focuses", "perks"])
def test_allowances_bind_players_but_not_gms(cast, cal, field):
    cast.configure(attribute_focus_allowance=1, perk_level_allowance=3)
    choice = {
        "attribute_focuses": [cast.lore, cast.agility],
        "perks": {cast.wealth: 2, cast.leadership: 2},
    }[field]

    with refused("over_allowance") as caught:
        act(cal, create_character, name="Moss", **{field: choice})
    assert field in caught.value.errors
    assert cast.add_character("Moss", cal, **{field: choice}).is_active


def test_a_name_is_enough_and_a_player_makes_only_their_own(cast, cal):
    own = Api(cal).post("characters/", name="Moss").json()
    kept = Api(cast.gm).post("characters/", name="Innkeeper").json()

    assert (own["player"], own["status"], own["exp"]["total"]) == (cal.id, "pending", 0)
    assert (kept["player"], kept["status"], kept["exp"]["total"]) == (None, "active", 5)
    assert Api(cal).post("characters/", name="Spy", player=cast.bob).status_code == 403


def test_a_player_changes_traits_only_until_approval(cast, cal):
    moss = act(cal, create_character, name="Moss")
    act(cal, edit_character, character=moss, core_focus=cast.mind)
    assert held(moss).core_focus == cast.mind

    with refused("gms_only"):
        act(cast.ann, edit_character, character=cast.wren, perks={cast.wealth: 3})
    with refused("not_your_character"):
        act(cast.bob, edit_character, character=cast.wren, name="Fool")


def test_saving_a_character_that_was_sent_back_asks_again(cast, cal):
    moss = act(cal, create_character, name="Moss")
    act(cast.gm, send_back, character=moss, note="Too plain.")
    assert "Too plain." in Pages(cal).read("edit-character", moss)

    Pages(cal).submit("edit-character", moss, name="Moss the Grey", revision=moss.revision)

    assert (fresh(moss).name, fresh(moss).status) == ("Moss the Grey", Status.PENDING)


def test_an_archived_entry_is_kept_but_not_newly_chosen(cast, cal):
    act(cast.gm, save_definition, entry=cast.leadership, edits={"archived": True})
    perks = {fresh(cast.leadership): 2}

    with refused("archived"):
        act(cal, create_character, name="Moss", perks=perks)
    act(cast.gm, edit_character, character=cast.wren, perks=perks)
    assert "Leadership" in Pages(cast.ann).read("sheet", cast.wren)
    assert "Leadership" not in Pages(cal).read("new-character")


def test_a_rule_set_that_is_off_offers_and_takes_no_choices(cast, cal):
    cast.configure(token_rules=False, dice_rules=False)

    page = Pages(cal).read("new-character")
    assert "Core Focus" not in page and "Flaw" not in page
    with refused("rules_off"):
        act(cal, create_character, name="Moss", core_focus=cast.body)


def test_the_second_of_two_editors_is_refused(cast):
    revision = fresh(cast.wren).revision
    Pages(cast.gm).submit("edit-notes", cast.wren, notes="The GM's.", revision=revision)

    late = Pages(cast.ann).submit("edit-notes", cast.wren, notes="Ann's.", revision=revision)
    by_api = Api(cast.ann).patch(f"characters/{cast.wren.id}/", name="W", revision=revision)

    assert late.json()["code"] == by_api.json()["code"] == "edited_meanwhile"
    assert (fresh(cast.wren).name, fresh(cast.wren).notes) == ("Wren", "The GM's.")


def test_editing_the_public_side_leaves_the_rest_alone(cast):
    before = held(cast.wren)
    Pages(cast.ann).submit("edit-character", cast.wren, name="Wren Ash", core_focus=cast.mind)

    assert (fresh(cast.wren).name, held(cast.wren)) == ("Wren Ash", before)


def test_a_change_of_wealth_pays_from_the_next_day(cast):
    Pages(cast.gm).submit("change-traits", cast.tam, **{f"perk_{cast.wealth.id}": 2})
    assert fresh(cast.tam).wallet.today == 40

    cast.end_day()
    assert fresh(cast.tam).wallet.today == 100


def test_trait_changes_are_undone_latest_first(cast):
    before = held(cast.wren)
    act(cast.gm, edit_character, character=cast.wren, perks={}, attribute_focuses=[])
    act(cast.gm, edit_character, character=cast.wren, core_focus=None)
    first, second = trait_changes()

    with refused("changed_since"):
        act(cast.gm, undo_event, event=first)
    act(cast.gm, undo_event, event=second)
    assert held(cast.wren) == Traits(cast.body)
    act(cast.gm, undo_event, event=first)
    assert held(cast.wren) == before
