"""Applying somebody's edits to a row, without overwriting somebody else's."""
from collections.abc import Mapping
from typing import Any, Protocol

from campaign.refusals import Refusal


class Revised(Protocol):
    revision: Any


def apply_edits(row: Revised, edits: Mapping[str, Any]) -> list[str]:
    """Set the row's fields and name those that changed.

    A `revision` among the edits is the one that the editor was looking at.
    """
    if edits.get("revision") not in (None, row.revision):
        raise Refusal(
            "edited_meanwhile",
            "Somebody else changed this while you were editing it. Copy what you typed, "
            "open it again to see their changes, and redo yours.",
        )
    row.revision += 1
    changed = [
        name
        for name, value in edits.items()
        if name != "revision" and getattr(row, name, None) != value
    ]
    for name in changed:
        setattr(row, name, edits[name])
    return changed
