from django.http import HttpResponse
from django.utils import timezone

from campaign.command import Command
from campaign.forms.members import MemberForm
from campaign.models.invites import Invite
from campaign.models.members import Member
from campaign.pages.forms import read, show_form
from campaign.pages.listing import Listing, search_text
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, action, page
from campaign.services import members as services
from campaign.viewer import Viewer, path_to

MOST_INVITES = 50


@page()
def members(request: PageRequest, viewer: Viewer) -> HttpResponse:
    sought = search_text(request.GET.get("q"))
    seats = Member.visible_to(viewer).filter(removed=False, name__icontains=sought)
    invites = Invite.visible_to(viewer).filter(Invite.open_at(timezone.now()))
    return show(
        request,
        "campaign/members.html",
        sought=sought,
        listing=Listing(
            request, seats.order_by("role", "name", "id").prefetch_related("characters")
        ),
        invites=invites.select_related("seat").order_by("-id")[:MOST_INVITES],
    )


@page(gm=True)
def seat_form(request: PageRequest, viewer: Viewer) -> HttpResponse:
    lead = "For somebody with no login: a bot can act for them, or you can invite them to it later."
    return show_form(request, MemberForm(viewer), title="Add a seat", lead=lead, submit="Add seat")


@action(gm=True)
def add_seat(request: PageRequest, command: Command) -> Done:
    member = services.add_seat(command=command, **read(request, command.viewer, MemberForm))
    return Done(f"Added a seat for {member}.")


@page()
def member_form(request: PageRequest, viewer: Viewer, member_id: int) -> HttpResponse:
    member = Member.fetch(viewer, member_id)
    services.require_say_over(viewer, member)
    present = {name: getattr(member, name) for name in MemberForm.base_fields}
    return show(
        request,
        "campaign/member.html",
        member=member,
        form=MemberForm(viewer, initial=present),
        is_last_owner=services.is_last_owner(member),
    )


@action()
def edit_member(request: PageRequest, command: Command, member_id: int) -> Done:
    viewer = command.viewer
    member = Member.fetch(viewer, member_id)
    services.require_say_over(viewer, member)
    services.edit_member(command=command, member=member, **read(request, viewer, MemberForm))
    # A new role changes the menu too, which only a fresh page shows.
    has_new_role = member == viewer.member and member.role != viewer.seat.role
    return Done(f"Saved {member}.", to=viewer.url("members") if has_new_role else "")


@action()
def remove_member(request: PageRequest, command: Command, member_id: int) -> Done:
    member = services.remove_member(command=command, member=Member.fetch(command.viewer, member_id))
    if member == command.viewer.member:
        return Done(f"You have left {command.campaign}.", to=path_to("home"))
    return Done(f"Removed {member}.", to=command.viewer.url("members"))
