"""The one queue of new characters, EXP requests and proposed Flaws."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet, TextField, Value

from campaign.command import Command
from campaign.prepared import prepared
from campaign.refusals import Invalid
from campaign.viewer import Viewer
from characters.models.characters import Character, Status
from characters.models.exp import BonusExp, ExpRequest, PetitionStatus
from characters.models.parties import Party
from characters.services.approval import approve_character, send_back
from characters.services.bonus_exp import approve_flaw, decline_flaw
from characters.services.exp_requests import approve_request, decline_request
from characters.services.growth import Growth
from characters.services.petitions import needs_another_gm

# By the argument of `answer_all` that takes them.
_KINDS: dict[str, QuerySet[Any]] = {
    "characters": Character.objects.all(),
    "flaws": BonusExp.objects.select_related("character"),
    "requests": ExpRequest.objects.select_related("character"),
}
Ticket = tuple[datetime, int, str]


@dataclass(frozen=True)
class Entry:
    kind: str
    row: Character | BonusExp | ExpRequest
    character: Character
    text: str
    exp: int = 0
    # Why this GM can't approve it, if they can't.
    obstacle: str = ""

    @property
    def awaits_character(self) -> bool:
        return self.kind == "flaws" and not self.character.is_active


def waiting(viewer: Viewer, party: Party | None = None) -> QuerySet[Any]:
    """Tickets for `entries`, oldest first. A party narrows all but new characters."""
    return _queue(viewer, party, viewer.campaign.dice_rules)


def oldest_waiting(viewer: Viewer, party: Party | None, *, most: int) -> list[Ticket]:
    return _head_of_queue(viewer, party, viewer.campaign.dice_rules, most=most)


@prepared
def _head_of_queue(viewer: Viewer, party: Party | None, dice: bool, *, most: int) -> QuerySet[Any]:
    return _queue(viewer, party, dice)[:most]


def _queue(viewer: Viewer, party: Party | None, dice_rules: bool) -> QuerySet[Any]:
    tickets = _tickets(Character.visible_to(viewer).filter(status=Status.PENDING), "characters")
    if dice_rules:
        asked = Q(status=PetitionStatus.OPEN) & (Q(character__parties=party) if party else Q())
        # A Flaw is out of the queue while its character is sent back or discarded.
        set_aside = Q(character__status__in=[Status.SENT_BACK, Status.DISCARDED])
        flaws = BonusExp.visible_to(viewer).filter(asked, ~set_aside)
        requests = ExpRequest.visible_to(viewer).filter(asked)
        tickets = tickets.union(_tickets(flaws, "flaws"), _tickets(requests, "requests"), all=True)
    return tickets.order_by("submitted_at", "queued_as", "id")


def entries(viewer: Viewer, tickets: Sequence[Ticket]) -> list[Entry]:
    found = {
        (kind, row.id): row
        for kind in _KINDS
        for row in _rows([row_id for _, row_id, each in tickets if each == kind], kind=kind)
    }
    return [_entry(viewer, kind, found[kind, row_id]) for _, row_id, kind in tickets]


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


@prepared
def _rows(ids: list[int], *, kind: str) -> QuerySet[Any]:
    return _KINDS[kind].filter(pk__in=ids)


def _tickets(rows: QuerySet[Any], kind: str) -> QuerySet[Any]:
    marked = rows.annotate(queued_as=Value(kind, TextField()))
    tickets: QuerySet[Any] = marked.values_list("submitted_at", "id", "queued_as")
    return tickets


def _entry(viewer: Viewer, kind: str, row: Character | BonusExp | ExpRequest) -> Entry:
    if isinstance(row, Character):
        return Entry(kind, row, row, row.description)
    character = row.character
    obstacle = "Yours: another GM approves it." if needs_another_gm(viewer, character) else ""
    if isinstance(row, BonusExp):
        return Entry(kind, row, character, row.trade_off, row.amount, obstacle)
    exp = Growth(viewer.campaign, character).exp_to_cap
    return Entry(
        kind, row, character, row.story, exp, obstacle if exp else "No longer below the cap."
    )
