from campaign.models.accounts import User
from campaign.models.members import Role
from campaign.services.api_tokens import create_api_token
from campaign.services.invites import create_invite, invite_path
from campaign.services.members import add_seat
from campaign.site.services.site_owner import reset_path
from tests.support.acting import act
from tests.walk.routes import (
    ANYONE,
    GMS,
    MEMBERS,
    OWNER,
    PLAYER,
    PRIVATE,
    SECRET,
    SIGNED_IN,
    SITE_OWNER,
)

PASSWORD = "plum brandy at dusk"
NEW_PASSWORD = {"new_password1": PASSWORD, "new_password2": PASSWORD}
SIGN_UP = {"name": "Nia", "username": "nia", "password1": PASSWORD, "password2": PASSWORD}


def routes(walk):
    _outside(walk)
    _members(walk)
    _invites(walk)
    _tokens(walk)
    settings = {
        "name": "Fenmarch",
        "characters_per_player": 2,
        "attribute_focus_allowance": 1,
        "perk_level_allowance": 3,
    }
    walk.form("settings", who=GMS, body=settings)
    walk.api("GET", "", who=MEMBERS)
    walk.api("PATCH", "", who=GMS, body={"wealth_perk": walk.cast.leadership})


def grow(cast):
    for number in range(5):
        act(cast.gm, create_invite, seat=act(cast.gm, add_seat, name=f"Seat {number}"))
        act(cast.ann, create_api_token, name=f"Token {number}", read_only=True)


def _outside(walk):
    person = User(username=f"pat{walk.cast.campaign.id}")
    person.set_password(PASSWORD)
    person.save()

    def form(path, who, body, **options):
        walk.site("GET", path, who=who)
        walk.site("POST", path, who=who, body=body, **options)

    walk.site("GET", "/", who=SIGNED_IN)
    walk.site("GET", "/account/", who=SIGNED_IN)
    walk.site("POST", "/logout/", who=ANYONE)
    form("/login/", ANYONE, {"username": person.username, "password": PASSWORD})
    form(reset_path(person), ANYONE, NEW_PASSWORD)
    # The visitors have no passwords, so none can give their present one.
    form("/account/password/", SIGNED_IN, NEW_PASSWORD, exceptions=dict.fromkeys(SIGNED_IN, 400))
    campaign = {"name": "Fenmarch", "preset": "table", "coins": "single", "time_zone": "UTC"}
    form("/campaigns/new/", SITE_OWNER, campaign)
    for method in ("GET", "POST"):
        # The site has its owner, so this is closed to all.
        walk.site(
            method, "/setup/", who=SITE_OWNER, exceptions={"site owner": 404, "stranger": 404}
        )
    walk.site("GET", "/people/", who=SITE_OWNER)
    walk.site("GET", f"/people/{person.id}/reset-link/", who=SITE_OWNER)
    for verb in ("allow", "forbid"):
        walk.site("POST", f"/people/{person.id}/{verb}-campaigns/", who=SITE_OWNER)


def _members(walk):
    ann = walk.cast.ann
    ann.external_id = PRIVATE
    ann.save()
    other_gm = walk.cast.add_member("Gwen", Role.GM)
    walk.get("members", who=MEMBERS)
    walk.form("new-seat", who=GMS, body={"name": "Sam", "role": "player"})
    walk.records("members", ann, who=MEMBERS)
    walk.api("POST", "members/", who=GMS, body={"name": "Sam"})
    walk.api("POST", "members/", who=OWNER, body={"name": "Sam", "role": "gm"})
    walk.api("PATCH", f"members/{ann.id}/", who=OWNER, body={"role": "gm"})
    for member, who in [(ann, PLAYER), (other_gm, OWNER)]:
        walk.form("edit-member", member, who=who, body={"name": "Annie", "role": "player"})
        walk.post("remove-member", member, who=who)
        walk.api("PATCH", f"members/{member.id}/", who=who, body={"name": "Annie"})
        walk.api("POST", f"members/{member.id}/remove/", who=who)


def _invites(walk):
    gm = walk.cast.gm
    seat = act(gm, add_seat, name="Sam", external_id=SECRET)
    walk.post("invite-to-seat", seat, who=GMS)
    walk.api("POST", "invites/", who=GMS, body={"seat": seat})
    walk.get("new-invite", who=GMS)
    walk.api("GET", "invites/", who=MEMBERS)
    for role, who in [(Role.GM, OWNER), (Role.PLAYER, GMS)]:
        invite = act(gm, create_invite, role=role)
        walk.post("new-invite", who=who, body={"role": role, "days": 7})
        walk.get("invite", invite, who=who)
        walk.post("revoke-invite", invite, who=who)
        walk.api("POST", "invites/", who=who, body={"role": role})
        walk.api("GET", f"invites/{invite.id}/", who=who)
        walk.api("POST", f"invites/{invite.id}/revoke/", who=who)
    walk.site("GET", invite_path(invite), who=ANYONE)
    walk.site("POST", invite_path(invite), who=ANYONE, body=SIGN_UP)


def _tokens(walk):
    token, _ = act(walk.cast.ann, create_api_token, name=PRIVATE, read_only=False)
    walk.get("api-tokens", who=MEMBERS)
    walk.form("new-api-token", who=MEMBERS, body={"name": "Bot"})
    walk.post("revoke-api-token", token, who=PLAYER)
    walk.records("api-tokens", token, who=PLAYER)
    on_behalf = {"for ann": 403, "for bob": 403}
    walk.api("POST", "api-tokens/", who=MEMBERS, body={"name": "Bot"}, exceptions=on_behalf)
    walk.api("POST", f"api-tokens/{token.id}/revoke/", who=PLAYER)
