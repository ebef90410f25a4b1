"""Taking a campaign or a character away, bringing a campaign in, and deleting one."""
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_POST

from campaign.models.accounts import User
from campaign.pages.forms import cleaned
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import for_members, page
from campaign.site.archive.deleting import delete_campaign
from campaign.site.archive.downloads import archive_download, character_download
from campaign.site.archive.importing import import_campaign
from campaign.site.forms.archives import DeletionForm, ImportForm
from campaign.site.services.founding import require_founder
from campaign.site.views.outside import for_users, get_or_post, go
from campaign.viewer import Viewer, path_to
from campaign.writes import perform


@page(gm=True)
def archive(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show(request, "archive/archive.html")


@page(gm=True)
def download_archive(request: PageRequest, viewer: Viewer) -> HttpResponseBase:
    return archive_download(viewer)


@page()
def download_character(request: PageRequest, viewer: Viewer, character_id: int) -> HttpResponseBase:
    return character_download(viewer, character_id)


@page(gm=True)
def deletion(request: PageRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_owner()
    # A stream would reload the page as the campaign goes, before the answer leads away.
    return show(request, "archive/delete.html", form=DeletionForm(), stream_url=None)


@require_POST
@for_members
def delete(request: PageRequest) -> HttpResponse:
    viewer = request.viewer
    viewer.require_owner()
    typed = cleaned(request, DeletionForm(request.POST))
    perform(viewer, lambda command: delete_campaign(command=command, **typed))
    return go(request, path_to("home"), f"{viewer.campaign} has been deleted.")


@get_or_post
@for_users
def import_archive(request: PageRequest, user: User) -> HttpResponse:
    require_founder(user)
    if request.method != "POST":
        return show(request, "archive/import.html", form=ImportForm())
    upload = cleaned(request, ImportForm(request.POST, request.FILES))["archive"]
    seat = import_campaign(user=user, file=upload, key=request.POST.get("idempotency_key", ""))
    message = (
        f"{seat.campaign} is here, paused, and you are {seat}. Invite the others to their seats."
    )
    return go(request, path_to("members", seat.campaign_id), message)
