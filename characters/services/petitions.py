"""What EXP requests and proposed Flaws share: being asked, then answered."""
from typing import TypeVar

from campaign.models.events import Event
from campaign.models.members import Member, Role
from campaign.refusals import Refusal
from campaign.viewer import Viewer
from characters.models.characters import Character
from characters.models.exp import Petition, PetitionStatus

Asked = TypeVar("Asked", bound=Petition)


def require_open(petition: Petition) -> None:
    if not petition.is_open:
        status = petition.get_status_display().lower()
        raise Refusal("already_answered", f"What {petition.character} asked was already {status}.")


def needs_another_gm(viewer: Viewer, character: Character) -> bool:
    """Whether the viewer must leave the character's requests to a fellow GM."""
    # A seat with no login, as an archive leaves them, can't approve anything.
    members = Member.objects.filter(campaign=viewer.campaign, removed=False, user__isnull=False)
    return character.is_played_by(viewer) and members.exclude(role=Role.PLAYER).count() > 1


def require_impartial(viewer: Viewer, character: Character) -> None:
    if needs_another_gm(viewer, character):
        raise Refusal("own_request", f"You play {character}, so another GM must approve this.")


def settle(petition: Asked, status: PetitionStatus, event: Event, reply: str = "") -> Asked:
    petition.status, petition.event, petition.reply = status, event, reply
    petition.save()
    return petition


def left_by(model: type[Asked], event: Event) -> Asked:
    """The petition that is still as the event left it."""
    petition = model._default_manager.filter(event=event).first()
    if petition is None:
        raise Refusal("changed_since", "That has been answered or changed since then.")
    return petition
