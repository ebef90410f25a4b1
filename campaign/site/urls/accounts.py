from django.urls import path

from campaign.site.api.campaigns import CampaignRoot
from campaign.site.views import home, joining, sign_in, site_owner

_person = "people/<id:user_id>"
_root = CampaignRoot.as_view({"get": "retrieve", "patch": "partial_update"})
_allow = site_owner.allow_campaigns

urlpatterns = [
    path("api/v1/campaigns/<id:campaign_id>/", _root, name="api-campaign"),
    path("", home.home, name="home"),
    path("campaigns/new/", home.new_campaign, name="new-campaign"),
    path("join/", joining.join, name="join"),
    path("login/", sign_in.sign_in, name="login"),
    path("logout/", sign_in.sign_out, name="logout"),
    path("account/", sign_in.account, name="account"),
    path("account/password/", sign_in.change_password, name="change-password"),
    path("reset/", sign_in.reset_password, name="reset-password"),
    path("setup/", site_owner.setup, name="setup"),
    path("people/", site_owner.people, name="people"),
    path(f"{_person}/allow-campaigns/", _allow, {"allowed": True}, name="allow-campaigns"),
    path(f"{_person}/forbid-campaigns/", _allow, {"allowed": False}, name="forbid-campaigns"),
    path(f"{_person}/reset-link/", site_owner.reset_link, name="reset-link"),
]
