"""Fetch and authorise: from a signed-in user and a path to a viewer."""
from campaign.catch_up import catch_up
from campaign.models.members import Member, Role
from campaign.models.rows import one
from campaign.viewer import Viewer


def admit(user_id: int, scope: str) -> Viewer:
    """The viewer, with the campaign caught up; 404 for anybody who isn't a member."""
    campaign_id, _, previewed_id = scope.partition("-as-")
    members = Member.objects.filter(campaign_id=int(campaign_id), removed=False)
    member = one(members.select_related("campaign"), user_id=user_id)
    member.campaign = catch_up(member.campaign)
    viewer = Viewer.of(member)
    if not previewed_id:
        return viewer
    viewer.require_gm()
    player = one(members, pk=int(previewed_id), role=Role.PLAYER)
    player.campaign = member.campaign
    return Viewer.of(player, read_only=True, previewer=member)
