"""Inviting people to a campaign, and their arrival."""
from datetime import timedelta

from campaign.command import Command
from campaign.event_types import EventType, SeenBy
from campaign.models.accounts import User
from campaign.models.invites import USUAL_DAYS, Invite
from campaign.models.members import Member, Role
from campaign.refusals import DeadLink, Refusal
from campaign.services.members import require_power_over
from campaign.viewer import Viewer, path_to

INVITE_CREATED, INVITE_REVOKED = (
    EventType(f"invite.{verb}", f"An invite for {{invitee}} was {verb}.", SeenBy.GMS, "members")
    for verb in ("created", "revoked")
)
MEMBER_JOINED = EventType(
    "member.joined",
    "{member} joined the campaign.",
    SeenBy.EVERYBODY,
    "members roster",
    wakes_everybody=True,
)


def invite_path(invite: Invite) -> str:
    return f"{path_to('join')}?key={invite.key}"


def create_invite(
    *,
    command: Command,
    role: str = Role.PLAYER,
    seat: Member | None = None,
    days: int = USUAL_DAYS,
    single_use: bool = False,
) -> Invite:
    """An invite for a seat has that seat's role. Only one for new players can serve many."""
    role = seat.role if seat else role
    require_power_over(command.viewer, role)
    if seat and (seat.user_id or seat.removed):
        raise Refusal("seat_not_free", f"{seat}'s seat isn't waiting for anybody.", field="seat")
    invite = Invite.objects.create(
        campaign=command.campaign,
        role=role,
        seat=seat,
        created_by=command.viewer.seat,
        created_at=command.now,
        expires_at=command.now + timedelta(days=days),
        single_use=single_use or seat is not None or role != Role.PLAYER,
    )
    command.log(INVITE_CREATED, invitee=invite.invitee)
    return invite


def revoke_invite(*, command: Command, invite: Invite) -> Invite:
    require_power_over(command.viewer, invite.role)
    if not invite.revoked:
        invite.revoked = True
        invite.save(update_fields=["revoked"])
        command.log(INVITE_REVOKED, invitee=invite.invitee)
    return invite


def accept_invite(*, command: Command, invite: Invite, user: User, name: str) -> Member:
    """Seat the user. Somebody who was here before gets their old seat, but not its characters."""
    former = Member.objects.filter(campaign=command.campaign, user=user).first()
    require_welcome(invite, former)
    member = invite.seat or former or Member(campaign=command.campaign)
    if former and former != member:
        former.user = None
        former.save(update_fields=["user"])
    if member.removed:
        # Somebody else may have been given it since.
        member.external_id = ""
    member.user, member.name, member.role, member.removed = user, name, invite.role, False
    member.inbox_seen = command.campaign.last_event
    member.save()

    invite.uses += 1
    invite.save(update_fields=["uses"])
    Invite.objects.filter(seat=member, uses=0).update(revoked=True)
    member.campaign = command.campaign
    command.viewer = Viewer.of(member)
    command.log(MEMBER_JOINED, member=name, role=member.get_role_display())
    return member


def require_welcome(invite: Invite, former: Member | None) -> None:
    """`former` is the seat that the person has or had in the invite's campaign, if any."""
    if former and not former.removed:
        raise Refusal("already_a_member", f"You are already in this campaign, as {former}.")
    if former and former.expelled_at and invite.created_at <= former.expelled_at:
        raise DeadLink("This invite is from before you were removed. Ask a GM for a new one.")
