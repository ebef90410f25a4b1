from campaign.models.members import Role
from campaign.services.members import add_seat, edit_member, remove_member
from tests.support.acting import Api, Pages, act, fresh, refused


def test_removal_frees_characters_and_stops_tokens(cast):
    api, pages = Api(cast.ann), Pages(cast.ann)
    act(cast.gm, remove_member, member=cast.ann)
    assert fresh(cast.wren).player is None and fresh(cast.wren).is_active
    assert api.get("").status_code == 401
    assert pages.get(pages.url("members")).status_code == 404
    assert cast.campaign.name not in pages.get("/").content.decode()
    with refused("member_removed"):
        act(cast.gm, remove_member, member=cast.ann)


def test_the_last_owner_who_can_sign_in_stays(cast):
    act(cast.gm, add_seat, name="Sam", role=Role.OWNER)
    with refused("last_owner"):
        act(cast.gm, remove_member, member=cast.gm)
    with refused("last_owner"):
        act(cast.gm, edit_member, member=cast.gm, role=Role.GM)
    act(cast.gm, edit_member, member=cast.ann, role=Role.OWNER)
    assert Pages(cast.gm).submit("remove-member", cast.gm)["HX-Redirect"] == "/"
    assert fresh(cast.gm).removed


def test_nobody_promotes_themselves(cast):
    for member in (cast.add_member("Gus", Role.GM), cast.ann):
        with refused("owners_only"):
            act(member, edit_member, member=member, role=Role.OWNER)


def test_a_player_changes_their_name_but_not_their_external_id(cast):
    Pages(cast.ann).submit("edit-member", cast.ann, name="Annie", role="gm", external_id="1")
    ann = fresh(cast.ann)
    assert (ann.name, ann.role, ann.external_id) == ("Annie", Role.PLAYER, "")
    assert Api(cast.ann).patch(f"members/{ann.id}/", external_id="1").status_code == 403


def test_a_bot_adds_a_seat_finds_it_and_acts_for_it(cast):
    bot = Api(cast.gm)
    seat = bot.post("members/", name="Sam", external_id="42").json()
    assert (seat["role"], seat["has_login"]) == ("player", False)
    assert bot.get("members/?external_id=42").json()["results"] == [seat]
    assert bot.get("", {"On-Behalf-Of": seat["id"]}).json()["me"] == seat
    assert bot.post("members/", name="Eve", external_id="42").json()["code"] == "external_id_taken"
    assert Api(cast.ann).get("members/?external_id=42").json()["results"] == []


def test_gms_get_a_link_to_view_as_each_player(cast):
    link = f"/c/{cast.campaign.id}-as-{cast.ann.id}/"
    assert link in Pages(cast.gm).read("members")
    assert link not in Pages(cast.bob).read("members")


def test_the_list_says_who_plays_whom_and_which_seats_wait(cast):
    gm, hint = Pages(cast.gm), "use the Invite button"
    assert "Plays Wren" in gm.read("members") and hint not in gm.read("members")
    act(cast.gm, add_seat, name="Sam")
    assert hint in gm.read("members") and hint not in Pages(cast.ann).read("members")
