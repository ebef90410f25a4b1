"""Fetch and authorise: from a signed-in user and a path to a viewer."""
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db.models import QuerySet

from campaign.catch_up import catch_up
from campaign.models.members import Member
from campaign.prepared import prepared
from campaign.refusals import NotFound
from campaign.viewer import Viewer


@prepared
def _seat(campaign_id: int, user_id: int) -> QuerySet[Member]:
    seats = Member.objects.filter(campaign_id=campaign_id, user_id=user_id, removed=False)
    return seats.select_related("campaign")


def admit(user: AbstractBaseUser | AnonymousUser, scope: str) -> Viewer:
    """The viewer, with the campaign caught up; 404 for anybody who isn't a member."""
    campaign_id, _, previewed_id = scope.partition("-as-")
    member = _seat(int(campaign_id), user.pk).one()
    member.campaign = catch_up(member.campaign)
    viewer = Viewer.of(member)
    if not previewed_id:
        return viewer
    viewer.require_gm()
    player = Member.present(member.campaign, int(previewed_id))
    if player.is_gm:
        raise NotFound
    return Viewer.of(player, read_only=True, previewer=member)
