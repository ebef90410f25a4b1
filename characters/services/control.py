"""Who may act for a character."""
from campaign.refusals import Forbidden, NotFound, Refusal
from campaign.viewer import Viewer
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
    if not character.is_active:
        raise Refusal("not_approved", f"{character} is still waiting for a GM's approval.")


def fetch_sheet(viewer: Viewer, character_id: int) -> Character:
    """A character whose private side the viewer may read, or a 404."""
    character = Character.fetch(viewer, character_id)
    if not character.is_open_to(viewer):
        raise NotFound
    return character
