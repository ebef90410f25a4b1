"""A person's campaigns, and starting another."""
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaign.models.accounts import User
from campaign.pages.forms import cleaned
from campaign.pages.rendering import PageRequest, show
from campaign.site.forms.founding import CampaignForm
from campaign.site.services.founding import PRESETS, create_campaign, found_once, require_founder
from campaign.site.views.outside import for_users, get_or_post, go
from campaign.viewer import path_to


@require_safe
@for_users
def home(request: PageRequest, user: User) -> HttpResponse:
    seats = user.memberships.filter(removed=False).select_related("campaign")
    return show(request, "accounts/home.html", seats=list(seats.order_by("campaign__name", "id")))


@get_or_post
@for_users
def new_campaign(request: PageRequest, user: User) -> HttpResponse:
    require_founder(user)
    if request.method != "POST":
        return show(request, "accounts/new_campaign.html", form=CampaignForm(), presets=PRESETS)
    choices = cleaned(request, CampaignForm(request.POST))
    key = request.POST.get("idempotency_key", "")
    owner = found_once(user, key, choices, lambda: create_campaign(user=user, **choices))
    return go(request, path_to("dashboard", owner.campaign_id), f"{owner.campaign} has begun.")
