"""The one queue of new characters, EXP requests and proposed Flaws."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import F, QuerySet, TextField, Value

from campaign.command import Command
from campaign.refusals import Invalid
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.models.exp import BonusExp, ExpRequest, PetitionStatus
from characters.models.parties import Party
from characters.rules.exp import exp_at
from characters.services.approval import approve_character, send_back
from characters.services.bonus_exp import approve_flaw, decline_flaw
from characters.services.exp_requests import approve_request, decline_request
from characters.services.petitions import needs_another_gm

_BLANK_COLUMNS = {
    "title": Value(""),
    "exp": Value(0),
    "speed_change": Value(0),
    "max_ap_change": Value(0),
}


@dataclass(frozen=True)
class Entry:
    # "characters", "flaws" or "requests": the argument of `answer_all` that takes it.
    kind: str
    id: int
    submitted_at: datetime
    character: Character
    text: str
    title: str
    exp: int
    speed_change: int
    max_ap_change: int
    # Why this GM can't approve it, if they can't.
    obstacle: str

    @property
    def awaits_character(self) -> bool:
        return self.kind == "flaws" and not self.character.is_active


def waiting(viewer: Viewer, party: Party | None = None) -> QuerySet[Any]:
    """Rows for `entries`, oldest first. A party narrows all but new characters, who have none."""
    new = Character.visible_to(viewer).filter(status=Status.PENDING)
    rows = _columns(new, "characters", character=F("id"), text=F("description"))
    if viewer.campaign.dice_rules:
        asked: dict[str, Any] = {
            "status": PetitionStatus.OPEN,
            "character__status__in": [Status.PENDING, Status.ACTIVE],
        }
        if party:
            asked["character__parties"] = party
        requests = ExpRequest.visible_to(viewer).filter(**asked)
        flaws = BonusExp.visible_to(viewer).filter(**asked)
        rows = rows.union(
            _columns(requests, "requests", character=F("character_id"), text=F("story")),
            _columns(
                flaws,
                "flaws",
                character=F("character_id"),
                text=F("trade_off"),
                title=F("name"),
                exp=F("amount"),
                speed_change=F("speed_change"),
                max_ap_change=F("max_ap_change"),
            ),
            all=True,
        )
    return rows.order_by("entry_submitted_at", "entry_kind", "entry_id")


def entries(viewer: Viewer, rows: Sequence[dict[str, Any]]) -> list[Entry]:
    characters = Character.objects.select_related("player", "core_focus").in_bulk(
        {row["entry_character"] for row in rows}
    )
    cap, found = viewer.campaign.advancement_cap, []
    for row in rows:
        fields = {name.removeprefix("entry_"): value for name, value in row.items()}
        character = fields["character"] = characters[fields["character"]]
        obstacle = ""
        if fields["kind"] == "requests":
            fields["exp"] = exp_at(cap) - exp_at(character.advancement)
            if fields["exp"] <= 0:
                obstacle = "No longer below the cap."
        if fields["kind"] != "characters" and needs_another_gm(viewer, character):
            obstacle = "Yours: another GM approves it."
        found.append(Entry(**fields, obstacle=obstacle))
    return found


def answer_all(
    *,
    command: Command,
    approve: bool,
    characters: Sequence[Character] = (),
    flaws: Sequence[BonusExp] = (),
    requests: Sequence[ExpRequest] = (),
    note: str = "",
) -> int:
    """Approve or decline them all, or none. Characters go first, since their Flaws need them."""
    command.viewer.require_gm()
    if not (characters or flaws or requests):
        raise Invalid({"": ["Choose at least one entry."]})
    if characters and not approve and not note:
        raise Invalid({"note": ["Say what to change, to send a character back."]})
    for character in characters:
        if approve:
            approve_character(command=command, character=character)
        else:
            send_back(command=command, character=character, note=note)
    # Each loads its own character only now, after the earlier answers have changed it.
    answer: Callable[..., object] = approve_flaw if approve else decline_flaw
    for flaw in flaws:
        answer(command=command, flaw=flaw, note=note)
    answer = approve_request if approve else decline_request
    for request in requests:
        answer(command=command, request=request, note=note)
    return len(characters) + len(flaws) + len(requests)


def _columns(rows: QuerySet[Any], kind: str, **own: F) -> QuerySet[Any]:
    """The same columns from any of the three tables, all annotated so that their order holds."""
    columns = {
        "kind": Value(kind, TextField()),
        "id": F("id"),
        "submitted_at": F("submitted_at"),
        **_BLANK_COLUMNS,
        **own,
    }
    aliases = {f"entry_{name}": value for name, value in columns.items()}
    selected: QuerySet[Any] = rows.annotate(**aliases).values(*aliases)
    return selected
