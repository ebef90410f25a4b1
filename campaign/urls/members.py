from django.urls import path

from campaign.api.api_tokens import ApiTokenViewSet
from campaign.api.invites import InviteViewSet
from campaign.api.members import MemberViewSet
from campaign.api.routes import routes
from campaign.pages.views import either
from campaign.views import api_tokens, invites, members, settings

_member = "members/<id:member_id>"

pages = [
    path("members/", members.members, name="members"),
    path("members/new/", either(members.seat_form, members.add_seat), name="new-seat"),
    path(f"{_member}/", either(members.member_form, members.edit_member), name="edit-member"),
    path(f"{_member}/remove/", members.remove_member, name="remove-member"),
    path(f"{_member}/invite/", invites.create_for_seat, name="invite-to-seat"),
    path("invites/new/", either(invites.invite_form, invites.create), name="new-invite"),
    path("invites/<id:invite_id>/", invites.invite, name="invite"),
    path("invites/<id:invite_id>/revoke/", invites.revoke, name="revoke-invite"),
    path("settings/", either(settings.settings, settings.save), name="settings"),
    path("api-tokens/", api_tokens.tokens, name="api-tokens"),
    path("api-tokens/new/", either(api_tokens.token_form, api_tokens.create), name="new-api-token"),
    path("api-tokens/<id:token_id>/revoke/", api_tokens.revoke, name="revoke-api-token"),
]
api = routes({"members": MemberViewSet, "invites": InviteViewSet, "api-tokens": ApiTokenViewSet})
