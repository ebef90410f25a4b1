"""A wallet's ledger, as its player reads it."""
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from campaign.viewer import Viewer
from shop.models.wallets import Wallet, WalletLine

LINES_PER_PAGE = 60
# These lines hang on events that are about something wider than one wallet.
_WORDING = {
    "opening": "Savings brought from a spreadsheet.",
    "income": "The day's income.",
    "saved": "Saved, for one token.",
    "wasted": "Unspent income, wasted.",
    "dropped": "Income dropped on retiring.",
}


@dataclass(frozen=True)
class Entry:
    """One thing that happened to a wallet, with each balance's change and what it left."""

    first_line: int
    day: int
    at: datetime
    text: str
    changes: dict[str, int]
    balances: dict[str, int]


def describe(line: WalletLine, viewer: Viewer) -> str:
    return _WORDING.get(line.cause) or line.event.text_for(viewer)


def statement_page(viewer: Viewer, wallet: Wallet, *, before: int) -> tuple[list[Entry], bool]:
    """The entries before a line, from the newest back, and whether there are older ones."""
    earlier = WalletLine.objects.filter(holder=wallet, id__lt=before).order_by("-id")
    lines = list(earlier.select_related("event")[: LINES_PER_PAGE + 1])
    # A balance stands at its newest line, which may lie beyond this page.
    balances = {line.resource: line.balance for line in reversed(lines)}
    for resource in WalletLine.BALANCES.keys() - balances.keys():
        newest = earlier.filter(resource=resource).values_list("balance", flat=True).first()
        balances[resource] = newest or 0

    entries = []
    for _, grouped in groupby(lines, lambda line: (line.event_id, line.cause)):
        parts = list(grouped)
        changes = dict.fromkeys(balances, 0)
        for part in parts:
            changes[part.resource] += part.amount
        first = parts[-1]
        text = describe(first, viewer)
        entries.append(Entry(first.id, first.event.day, first.event.at, text, changes, balances))
        balances = {resource: held - changes[resource] for resource, held in balances.items()}
    has_older = len(lines) > LINES_PER_PAGE
    # The last entry may have lost a line to the page's end.
    return entries[:-1] if has_older else entries, has_older
