"""Adding, changing and archiving any definition. A list with rules of its own wraps this."""
from collections.abc import Mapping
from typing import Any, TypeVar

from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.definitions import Definition
from campaign.refusals import Refusal
from campaign.services.editing import apply_edits

Entry = TypeVar("Entry", bound=Definition)

ADDED, CHANGED, ARCHIVED, RESTORED = (
    # For GMs alone, since an entry may be hidden.
    EventType(
        f"definition.{verb}",
        f"The {{kind}} “{{name}}” was {verb}.",
        SeenBy.GMS,
        EVERY_TOPIC,
        wakes_everybody=True,
    )
    for verb in ("added", "changed", "archived", "restored")
)


def save_definition(*, command: Command, entry: Entry, edits: Mapping[str, Any]) -> Entry:
    """Add an unsaved entry or change a saved one; `archived` is an edit like any other."""
    command.viewer.require_gm()
    is_new = entry.pk is None
    entry.campaign = command.campaign
    relations = {field.name for field in entry._meta.local_many_to_many} & edits.keys()
    changed = apply_edits(entry, {name: edits[name] for name in edits.keys() - relations})
    kind = str(entry._meta.verbose_name)
    if not entry.archived and entry.namesakes().exclude(pk=entry.pk).exists():
        raise Refusal("name_taken", f"The {kind} “{entry}” already exists.", field="name")
    entry.save()
    for name in relations:
        getattr(entry, name).set(edits[name])
    command.new_edition()

    if is_new:
        what_happened = ADDED
    elif "archived" in changed:
        what_happened = ARCHIVED if entry.archived else RESTORED
    else:
        what_happened = CHANGED
    command.log(what_happened, kind=kind, name=str(entry))
    return entry
