"""Choosing and changing a character's Focuses and Perks."""
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from campaign.command import Command
from campaign.event_types import Data, EventType, SeenBy
from campaign.models.campaigns import Campaign, RuleSet
from campaign.models.events import Event
from campaign.refusals import Forbidden, Refusal
from campaign.services.editing import apply_edits
from campaign.services.undoing import require_latest
from campaign.viewer import Viewer
from campaign.wording import counted, listed
from characters.models.characters import Character, HeldPerk
from characters.services.traits import Entry, Traits, trait_lists, traits_of

TRAIT_NAMES = ("core_focus", "attribute_focuses", "perks")


def _sentence(data: Data) -> str:
    after = data["after"]
    perks = listed(f"{name} {level}" for name, level in after["perks"])
    return (
        f"{data['character']}'s Focuses and Perks changed. "
        f"Core Focus: {after['core_focus'] or 'none'}. "
        f"Attribute Focuses: {listed(after['attribute_focuses']) or 'none'}. "
        f"Perks: {perks or 'none'}."
    )


TRAITS_CHANGED = EventType(
    "character.traits_changed",
    _sentence,
    SeenBy.CHARACTER,
    "character approvals checks wallet",
    inbox=True,
)


def require_allowed(viewer: Viewer, before: Traits, after: Traits) -> None:
    """Only what changes is judged, so a player keeps what a GM gave them or has archived."""
    if after == before:
        return
    viewer.require_rules(RuleSet.TOKEN)
    added: dict[str, Iterable[Any]] = {
        "core_focus": {after.core_focus} - {before.core_focus, None},
        "attribute_focuses": after.attribute_focuses - before.attribute_focuses,
        "perks": after.perks.keys() - before.perks.keys(),
    }
    for field, entries in added.items():
        if archived := [entry for entry in entries if entry.archived]:
            raise Refusal("archived", f"{listed(archived)} can't be chosen any more.", field=field)
    if not viewer.is_gm:
        _require_within_allowances(viewer.campaign, before, after)


def _require_within_allowances(campaign: Campaign, before: Traits, after: Traits) -> None:
    focuses, most = len(after.attribute_focuses), campaign.attribute_focus_allowance
    if focuses > most and after.attribute_focuses != before.attribute_focuses:
        allowed = counted(most, "Attribute Focus", "Attribute Focuses")
        message = f"You may have {allowed}, and chose {focuses}."
        raise Refusal("over_allowance", message, field="attribute_focuses")
    levels, most = sum(after.perks.values()), campaign.perk_level_allowance
    if levels > most and after.perks != before.perks:
        message = f"You may have {counted(most, 'Perk level')} in all, and chose {levels}."
        raise Refusal("over_allowance", message, field="perks")


def store_traits(character: Character, traits: Traits) -> None:
    """All but the Core Focus, which is saved with the character's row."""
    character.attribute_focuses.set(traits.attribute_focuses)
    character.perks.all().delete()
    HeldPerk.objects.bulk_create(
        HeldPerk(character=character, perk=perk, level=level)
        for perk, level in traits.perks.items()
    )


def change_traits(
    *, command: Command, character: Character, chosen: Mapping[str, Any], reason: str
) -> None:
    """A part of `edit_character`, which checks the revision and saves the row."""
    before = traits_of(command.campaign, [character])[character.id]
    after = replace(before, **chosen)
    if after == before:
        return
    if not character.is_draft and not command.viewer.is_gm:
        raise Forbidden("gms_only", "After approval, only a GM changes Focuses and Perks.")
    require_allowed(command.viewer, before, after)
    character.core_focus = after.core_focus
    store_traits(character, after)
    command.log(
        TRAITS_CHANGED,
        character=character,
        before=_by_name(before),
        after=_by_name(after),
        reason=reason,
    )


def undo_trait_change(*, command: Command, event: Event, reason: str) -> Character:
    command.viewer.require_gm()
    character, names, lists = event.character, event.data["before"], trait_lists(command.campaign)
    assert character is not None
    require_latest(event, f"{character}'s Focuses or Perks have changed again since.")
    chosen = {
        "core_focus": names["core_focus"] and _named(lists.core_focuses, names["core_focus"]),
        "attribute_focuses": {_named(lists.attributes, n) for n in names["attribute_focuses"]},
        "perks": {_named(lists.perks, name): level for name, level in names["perks"]},
    }
    change_traits(command=command, character=character, chosen=chosen, reason=reason)
    apply_edits(character, {})
    character.save(update_fields=["core_focus", "revision"])
    return character


def _by_name(traits: Traits) -> dict[str, Any]:
    return {
        "core_focus": traits.core_focus and traits.core_focus.name,
        "attribute_focuses": sorted(each.name for each in traits.attribute_focuses),
        "perks": sorted([perk.name, level] for perk, level in traits.perks.items()),
    }


def _named(entries: Mapping[int, Entry], name: str) -> Entry:
    if matches := [entry for entry in entries.values() if entry.name == name]:
        return min(matches, key=lambda entry: entry.archived)
    raise Refusal("renamed", f"“{name}” has been renamed since. Change the sheet by hand.")
