"""Opening an invite, which is the only way to sign up."""
from django.http import HttpResponse
from django.utils import timezone

from campaign.command import Command
from campaign.models.accounts import User
from campaign.models.invites import Invite
from campaign.models.members import Member
from campaign.pages.forms import cleaned
from campaign.pages.rendering import PageRequest, show
from campaign.pages.secret_links import keeps_link_secret
from campaign.services.invites import accept_invite, require_welcome
from campaign.site.forms.accounts import JoinForm, SignUpForm, save_new_user
from campaign.site.views.outside import get_or_post, go, sign_in_as
from campaign.viewer import Viewer, path_to
from campaign.writes import perform


@get_or_post
@keeps_link_secret
def join(request: PageRequest) -> HttpResponse:
    invite = Invite.opened_by(request.GET.get("key", ""), timezone.now())
    user = request.user if isinstance(request.user, User) else None
    former = user.memberships.filter(campaign=invite.campaign).first() if user else None
    if former and not former.removed:
        message = f"You are already in this campaign, as {former}."
        return go(request, path_to("campaign", invite.campaign_id), message)
    require_welcome(invite, former)
    if request.method == "POST":
        return _accept(request, invite, user)
    initial = {"name": str(invite.seat or former or user or "")}
    form = JoinForm(initial=initial) if user else SignUpForm(initial=initial)
    return show(request, "accounts/join.html", invite=invite, form=form)


def _accept(request: PageRequest, invite: Invite, user: User | None) -> HttpResponse:
    if user:
        name, person = cleaned(request, JoinForm(request.POST))["name"], user
    else:
        form = SignUpForm(request.POST)
        # Hashing the password is slow, so it comes before the lock.
        name, person = cleaned(request, form)["name"], form.save(commit=False)

    def work(command: Command) -> Member:
        current = Invite.opened_by(invite.key, command.now)
        if not user:
            save_new_user(person)
        return accept_invite(command=command, invite=current, user=person, name=name)

    perform(Viewer(invite.campaign), work)
    if not user:
        sign_in_as(request, person)
    return go(request, path_to("campaign", invite.campaign_id), f"Welcome to {invite.campaign}.")
