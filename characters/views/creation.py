"""The one screen on which a character is made and edited."""
from typing import Any

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_POST

from campaign.command import Command
from campaign.pages.forms import cleaned, read
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, act, for_members, page
from campaign.viewer import Viewer
from characters.forms.sheets import SheetForm
from characters.models.characters import Character, Status
from characters.services.approval import resubmit
from characters.services.control import fetch_sheet, has_room
from characters.services.creation import create_character, edit_character
from characters.services.portraits import set_portrait


@page()
def editor(request: PageRequest, viewer: Viewer, character_id: int | None = None) -> HttpResponse:
    character = _find(viewer, character_id)
    return show(
        request,
        "characters/editor.html",
        character=character,
        form=SheetForm(viewer, character=character),
        at_limit=not character and not viewer.is_gm and not has_room(viewer.campaign, viewer.seat),
    )


@require_POST
@for_members
def save(request: PageRequest, character_id: int | None = None) -> HttpResponseBase:
    image = None
    if request.FILES:
        # A first reading re-encodes the picture, which is too slow to do under the lock.
        unlocked = _find(request.viewer, character_id)
        image = read(request, request.viewer, SheetForm, character=unlocked)["portrait"]

    def work(command: Command) -> Done:
        character = _find(command.viewer, character_id)
        choices = cleaned(request, SheetForm(command.viewer, request.POST, character=character))
        del choices["portrait"]
        removes_portrait = choices.pop("remove_portrait", False)
        character, message = _store(command, character, choices)
        if image or removes_portrait:
            set_portrait(command=command, character=character, image=image)
        return Done(message, to=command.viewer.url("sheet", character.id))

    return act(request, work)


def _store(
    command: Command, character: Character | None, choices: dict[str, Any]
) -> tuple[Character, str]:
    if character is None:
        character = create_character(command=command, **choices)
    else:
        edit_character(command=command, character=character, **choices)
        if character.status != Status.SENT_BACK or command.viewer.is_gm:
            return character, f"Saved {character}."
        resubmit(command=command, character=character)
    standing = "in play" if character.is_active else "waiting for approval"
    return character, f"{character} is {standing}."


def _find(viewer: Viewer, character_id: int | None) -> Character | None:
    return None if character_id is None else fetch_sheet(viewer, character_id)
