from django.http import HttpResponse
from django.utils import timezone

from campaign.command import Command
from campaign.forms.members import InviteForm
from campaign.links import absolute_url
from campaign.models.invites import Invite
from campaign.models.members import Member
from campaign.pages.forms import read, show_form
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secret_links import qr_code
from campaign.pages.views import Done, action, page
from campaign.services.invites import create_invite, invite_path, revoke_invite
from campaign.viewer import Viewer


@page(gm=True)
def invite_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    return show_form(request, InviteForm(viewer), title="Invite people", submit="Make the link")


@action(gm=True)
def create(request: PageRequest, command: Command) -> Done:
    made = create_invite(command=command, **read(request, command.viewer, InviteForm))
    return Done(to=command.viewer.url("invite", made.id))


@action(gm=True)
def create_for_seat(request: PageRequest, command: Command, member_id: int) -> Done:
    made = create_invite(command=command, seat=Member.fetch(command.viewer, member_id))
    return Done(to=command.viewer.url("invite", made.id))


@page(gm=True)
def invite(request: PageRequest, viewer: Viewer, invite_id: int) -> HttpResponse:
    shown = Invite.fetch(viewer, invite_id, "seat")
    link = absolute_url(request, invite_path(shown))
    is_open = Invite.objects.filter(Invite.open_at(timezone.now()), pk=shown.pk).exists()
    return show(
        request, "campaign/invite.html", invite=shown, is_open=is_open, link=link, qr=qr_code(link)
    )


@action(gm=True)
def revoke(request: PageRequest, command: Command, invite_id: int) -> Done:
    revoke_invite(command=command, invite=Invite.fetch(command.viewer, invite_id, "seat"))
    return Done("That link no longer works.")
