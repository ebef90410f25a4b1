"""Who may act for a character, and how many a player may have."""
from campaign.models.campaigns import Campaign
from campaign.models.members import Member
from campaign.refusals import Forbidden, NotFound, Refusal
from campaign.viewer import Viewer
from campaign.wording import counted
from characters.models.characters import Character, Status


def require_control(viewer: Viewer, character: Character) -> None:
    if not character.is_open_to(viewer):
        raise Forbidden("not_your_character", f"{character} isn't your character.")


def require_in_play(viewer: Viewer, character: Character) -> None:
    """The viewer may act for the character, and the character may act."""
    require_control(viewer, character)
    require_active(character)


def require_active(character: Character) -> None:
    if character.status == Status.RETIRED:
        raise Refusal("retired", f"{character} has retired.")
    if character.status == Status.DISCARDED:
        raise Refusal("discarded", f"{character} was discarded.")
    if not character.is_active:
        raise Refusal("not_approved", f"{character} is still waiting for a GM's approval.")


def fetch_sheet(viewer: Viewer, character_id: int) -> Character:
    """A character whose private side the viewer may read, or a 404."""
    character = Character.fetch(viewer, character_id)
    if not character.is_open_to(viewer):
        raise NotFound
    return character


def has_room(campaign: Campaign, player: Member) -> bool:
    """Whether the player may have one more active character."""
    return player.characters.filter(status=Status.ACTIVE).count() < campaign.characters_per_player


def require_room(campaign: Campaign, player: Member | None) -> None:
    if player and not has_room(campaign, player):
        raise no_room_refusal(campaign, player)


def no_room_refusal(campaign: Campaign, player: Member) -> Refusal:
    most = counted(campaign.characters_per_player, "active character")
    return Refusal(
        "character_limit",
        f"A player may have {most}, and {player} has no room for another. "
        "Retire one, or raise the limit in the campaign's settings.",
        field="player",
    )


def require_present(player: Member | None) -> None:
    if player and player.removed:
        raise Refusal("member_removed", f"{player} has left the campaign.", field="player")
