"""Adding seats, changing them, and removing people from a campaign."""
from django.db.models import Q

from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.invites import Invite
from campaign.models.members import Member, Role
from campaign.refusals import Forbidden, Refusal
from campaign.viewer import Viewer

ADDED, RENAMED, ROLE_CHANGED, LEFT, REMOVED = (
    EventType(f"member.{verb}", sentence, SeenBy.EVERYBODY, EVERY_TOPIC, wakes_everybody=True)
    for verb, sentence in [
        ("added", "A seat was added for {member}."),
        ("renamed", "{previous} is now called {member}."),
        ("role_changed", "{member}'s role is now {role}."),
        ("left", "{member} left the campaign."),
        ("removed", "{member} was removed from the campaign."),
    ]
)
RELINKED = EventType(
    "member.relinked",
    "{member}'s external id changed.",
    SeenBy.GMS,
    "members",
    wakes_everybody=True,
)


def add_seat(
    *, command: Command, name: str, role: str = Role.PLAYER, external_id: str = ""
) -> Member:
    """A member with no login: a bot acts for them, or they take the seat later by invite."""
    require_power_over(command.viewer, role)
    member = Member(campaign=command.campaign, name=name, role=role, external_id=external_id)
    _require_own_external_id(member)
    member.save()
    command.log(ADDED, member=name, role=member.get_role_display())
    return member


def edit_member(
    *,
    command: Command,
    member: Member,
    name: str | None = None,
    role: str | None = None,
    external_id: str | None = None,
) -> Member:
    """None leaves a field as it is."""
    require_say_over(command.viewer, member)
    if name is not None and name != member.name:
        command.log(RENAMED, member=name, previous=member.name)
        member.name = name
    if external_id is not None and external_id != member.external_id:
        # Bots go by it to tell who is speaking, so players don't choose their own.
        command.viewer.require_gm()
        member.external_id = external_id
        _require_own_external_id(member)
        command.log(RELINKED, member=member.name)
    if role is not None and role != member.role:
        command.viewer.require_owner()
        _require_another_owner(member)
        was_owner, member.role = member.is_owner, role
        _revoke_invites_beyond(member, was_owner=was_owner)
        command.log(ROLE_CHANGED, member=member.name, role=member.get_role_display())
    member.save()
    return member


def remove_member(*, command: Command, member: Member) -> Member:
    """Remove somebody, or leave. Their characters stay, in the GMs' hands."""
    require_say_over(command.viewer, member)
    _require_another_owner(member)
    is_leaving = member == command.viewer.member
    member.removed = True
    if not is_leaving:
        member.expelled_at = command.now
    member.save()
    # Revoked for good, so that being invited back doesn't revive them.
    member.tokens.update(revoked=True)
    member.characters.update(player=None)
    _revoke_invites_beyond(member, was_owner=member.is_owner)
    command.log(LEFT if is_leaving else REMOVED, member=member.name)
    return member


def require_power_over(viewer: Viewer, role: str) -> None:
    viewer.require_gm()
    if role not in viewer.seat.governed_roles:
        raise Forbidden("owners_only", "Only an owner can do that for a GM or an owner.")


def is_last_owner(member: Member) -> bool:
    # A seat with no login can't run a campaign, so it doesn't count as another owner.
    others = Member.objects.filter(
        campaign=member.campaign_id, role=Role.OWNER, removed=False, user__isnull=False
    )
    return member.is_owner and not others.exclude(pk=member.pk).exists()


def require_say_over(viewer: Viewer, member: Member) -> None:
    if member != viewer.member:
        require_power_over(viewer, member.role)
    if member.removed:
        raise Refusal("member_removed", f"{member} is no longer in the campaign.")


def _require_another_owner(member: Member) -> None:
    if is_last_owner(member):
        message = f"{member} is the only owner who can sign in. Make somebody else an owner first."
        raise Refusal("last_owner", message)


def _require_own_external_id(member: Member) -> None:
    if not member.external_id:
        return
    members = Member.objects.filter(campaign=member.campaign_id, removed=False)
    if holder := members.filter(external_id=member.external_id).exclude(pk=member.pk).first():
        raise Refusal("external_id_taken", f"{holder} already has that id.", field="external_id")


def _revoke_invites_beyond(member: Member, *, was_owner: bool) -> None:
    """After a change of powers: those for their seat, and those that they couldn't now make."""
    held = Q(created_by=member)
    if was_owner:
        # They could read the other owners' invites too, and would regain their powers by one.
        held |= ~Q(role=Role.PLAYER)
    lapsed = Q(seat=member) | held & ~Q(role__in=member.governed_roles)
    Invite.objects.filter(lapsed, campaign=member.campaign_id).update(revoked=True)
