from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from campaign.models.accounts import User
from campaign.models.invites import Invite
from campaign.models.members import Member, Role
from campaign.models.receipts import Receipt
from campaign.services.invites import create_invite, invite_path, revoke_invite
from campaign.services.members import add_seat, edit_member, remove_member
from tests.support.acting import Api, Pages, act, fresh, refused
from tests.support.cast import Cast

PASSWORD = "plum brandy at dusk"


def sign_up(invite, username):
    fields = {"name": username, "username": username, "password1": PASSWORD, "password2": PASSWORD}
    return Client(HTTP_HOST="localhost").post(invite_path(invite), fields)


def join_as(member, invite):
    return Pages(member).post(invite_path(invite), {"name": member.name})


def test_one_link_brings_in_a_table(cast):
    invite = act(cast.gm, create_invite)
    for name in ("Nia", "Oli"):
        response = sign_up(invite, name)
        assert response.client.get(f"{response.url}members/").status_code == 200
        assert Member.objects.get(name=name).role == Role.PLAYER
    assert "2 joined" in Pages(cast.gm).read("invite", invite)


def test_a_taken_username_uses_nothing_up(cast):
    invite = act(cast.gm, create_invite, single_use=True)
    assert sign_up(invite, cast.ann.user.username.upper()).status_code == 400
    assert sign_up(invite, "Nia").status_code == 302


@pytest.mark.parametrize("options", [{"role": Role.GM}, {"single_use": True}])
def test_some_invites_work_once(cast, options):
    invite = act(cast.gm, create_invite, **options)
    assert [sign_up(invite, name).status_code for name in ("Nia", "Oli")] == [302, 404]
    assert not User.objects.filter(username="oli").exists()


def test_expired_revoked_and_cut_links_open_nothing(cast):
    invite = act(cast.gm, create_invite, days=1)
    assert Client(HTTP_HOST="localhost").get(invite_path(invite)[:-1]).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert sign_up(invite, "Nia").status_code == 404
    act(cast.gm, revoke_invite, invite=invite)
    assert sign_up(invite, "Nia").status_code == 404
    assert invite.key not in Pages(cast.gm).read("invite", invite)


def test_one_account_joins_several_campaigns_but_each_once(cast):
    elsewhere = Cast("Elsewhere")
    invite = act(elsewhere.gm, create_invite)
    for _ in range(2):
        join_as(cast.ann, invite)
    assert (cast.ann.user.memberships.count(), fresh(invite).uses) == (2, 1)


def test_an_invite_does_not_change_a_members_role(cast):
    join_as(cast.ann, act(cast.gm, create_invite, role=Role.GM))
    assert fresh(cast.ann).role == Role.PLAYER


def test_a_seat_is_claimed_once_with_its_characters(cast):
    seat = act(cast.gm, add_seat, name="Sam")
    pike = cast.add_character("Pike", seat)
    first, second = (act(cast.gm, create_invite, seat=seat) for _ in range(2))
    sign_up(first, "Sam")
    assert sign_up(second, "Eve").status_code == 404
    assert fresh(pike).player.user.username == "sam"
    with refused("seat_not_free"):
        act(cast.gm, create_invite, seat=seat)


def test_somebody_who_left_can_claim_another_seat(cast):
    seat = act(cast.gm, add_seat, name="Sam")
    act(cast.ann, remove_member, member=cast.ann)
    join_as(cast.ann, act(cast.gm, create_invite, seat=seat))
    assert list(cast.ann.user.memberships.all()) == [seat]


def test_a_gm_cannot_invite_above_their_powers(cast):
    gus = cast.add_member("Gus", Role.GM)
    owners_seat = act(cast.gm, add_seat, name="Sam", role=Role.OWNER)
    for options in ({"role": Role.GM}, {"role": Role.OWNER}, {"seat": owners_seat}):
        with refused("owners_only"):
            act(gus, create_invite, **options)
    act(cast.gm, create_invite, role=Role.OWNER)
    assert Api(gus).get("invites/").json()["results"] == []


def test_promoting_a_seat_revokes_its_invite(cast):
    seat = act(cast.gm, add_seat, name="Sam")
    invite = act(cast.gm, create_invite, seat=seat)
    act(cast.gm, edit_member, member=seat, role=Role.OWNER)
    assert sign_up(invite, "Sam").status_code == 404


def test_losing_powers_revokes_the_invites_that_would_restore_them(cast):
    olga = cast.add_member("Olga", Role.OWNER)
    for_owner, for_players = (act(cast.gm, create_invite, role=r) for r in ("owner", "player"))
    hers = act(olga, create_invite)
    act(cast.gm, edit_member, member=olga, role=Role.GM)
    assert list(Invite.objects.filter(revoked=True)) == [for_owner]
    act(cast.gm, remove_member, member=olga)
    assert fresh(hers).revoked and not fresh(for_players).revoked


def test_a_removed_member_needs_a_new_invite(cast):
    old, api = act(cast.gm, create_invite), Api(cast.ann)
    act(cast.gm, remove_member, member=cast.ann)
    assert join_as(cast.ann, old).status_code == 404
    join_as(cast.ann, act(cast.gm, create_invite))
    assert not fresh(cast.ann).removed
    assert api.get("").status_code == 401


def test_the_api_stores_no_link_and_gives_none_to_a_read_only_token(cast):
    made = Api(cast.gm).post("invites/", {"Idempotency-Key": "a"}, days=2).json()
    key = Invite.objects.get().key
    assert made["link"] == f"http://localhost/join/?key={key}"
    assert key not in Receipt.objects.get().body
    assert Api(cast.gm).get(f"invites/{made['id']}/").json() == made
    assert Api(cast.gm, read_only=True).get(f"invites/{made['id']}/").json()["link"] is None


def test_a_link_that_phones_cannot_open_says_so(cast, settings):
    invite = act(cast.gm, create_invite)
    assert "on this computer only" in Pages(cast.gm).read("invite", invite)
    settings.LAN_URL = "http://192.0.2.7:8000"
    page = Pages(cast.gm).read("invite", invite)
    assert settings.LAN_URL + invite_path(invite) in page and "on this computer only" not in page
