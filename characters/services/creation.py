"""Making a character, and editing it."""
from collections.abc import Iterable, Mapping
from typing import Any

from django.conf import settings

from campaign import hooks
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.members import Member
from campaign.refusals import Forbidden
from campaign.services.editing import apply_edits
from characters.models.characters import Character
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.approval import approve_character
from characters.services.bonus_exp import propose_flaw
from characters.services.control import require_control, require_present
from characters.services.trait_changes import (
    TRAIT_NAMES,
    change_traits,
    require_allowed,
    store_traits,
)
from characters.services.traits import Traits

Flaws = Iterable[Mapping[str, Any]]
# What may be chosen for the wallet with the character, and handed on to the shop.
SAVING_CHOICES = ("never", "tonight", "always")
MOST_FLAWS = 3

CHARACTER_CREATED = EventType(
    "character.created",
    "{character} was created.",
    SeenBy.EVERYBODY,
    "character roster approvals",
    wakes_everybody=True,
)
CHARACTER_RENAMED = EventType(
    "character.renamed", "{former_name} is now called {character}.", SeenBy.EVERYBODY, EVERY_TOPIC
)
CHARACTER_DESCRIBED = EventType(
    "character.described",
    "{character}'s description was changed.",
    SeenBy.EVERYBODY,
    "character roster approvals",
)
NOTES_CHANGED = EventType(
    "character.notes_changed", "{character}'s notes were changed.", SeenBy.CHARACTER, "character"
)


def create_character(
    *,
    command: Command,
    name: str,
    player: Member | None = None,
    description: str = "",
    notes: str = "",
    core_focus: CoreFocus | None = None,
    attribute_focuses: Iterable[Attribute] = (),
    perks: Mapping[Perk, int] | None = None,
    flaws: Flaws = (),
    **choices: Any,
) -> Character:
    """`choices` are for the apps above, such as the wallet's `saving`."""
    viewer = command.viewer
    if not viewer.is_gm:
        if player not in (None, viewer.seat):
            raise Forbidden("gms_only", "Only a GM can make a character for somebody else.")
        player = viewer.seat
    require_present(player)
    traits = Traits(core_focus, set(attribute_focuses), dict(perks or {}))
    require_allowed(viewer, Traits(), traits)
    character = Character.objects.create(
        campaign=command.campaign,
        name=name,
        player=player,
        description=description,
        notes=notes,
        core_focus=core_focus,
        submitted_at=command.now,
    )
    store_traits(character, traits)
    command.log(CHARACTER_CREATED, character=character)
    _finish_draft(command, character, flaws, choices)
    if viewer.is_gm:
        approve_character(command=command, character=character)
    return character


def edit_character(
    *,
    command: Command,
    character: Character,
    revision: int | None = None,
    reason: str = "",
    flaws: Flaws = (),
    **edits: Any,
) -> Character:
    """Change any of the texts, Focuses and Perks, and before approval the `choices` too."""
    require_control(command.viewer, character)
    texts = {key: edits.pop(key) for key in ("name", "description", "notes") if key in edits}
    chosen = {key: edits.pop(key) for key in TRAIT_NAMES if key in edits}
    former_name = character.name
    changed = apply_edits(character, texts | {"revision": revision})
    if "name" in changed:
        command.log(CHARACTER_RENAMED, character=character, former_name=former_name)
    if "description" in changed:
        command.log(CHARACTER_DESCRIBED, character=character)
    if "notes" in changed:
        command.log(NOTES_CHANGED, character=character)
    if chosen:
        change_traits(command=command, character=character, chosen=chosen, reason=reason)
    character.save(update_fields=[*changed, "core_focus", "revision"])
    if character.is_draft:
        _finish_draft(command, character, flaws, edits)
    return character


def _finish_draft(
    command: Command, character: Character, flaws: Flaws, choices: Mapping[str, Any]
) -> None:
    for step in hooks.steps(settings.CHARACTER_DRAFT_STEPS):
        step(command=command, character=character, choices=choices)
    for flaw in flaws:
        propose_flaw(command=command, character=character, **flaw)
