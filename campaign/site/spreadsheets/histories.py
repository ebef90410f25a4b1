"""Statements and the log as downloads, read a batch at a time."""
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import TypeVar

from django.db.models import Model, QuerySet
from django.http import StreamingHttpResponse

from campaign.models.campaigns import RuleSet
from campaign.models.events import Event
from campaign.site.spreadsheets.writing import Rows, download
from campaign.viewer import Viewer
from characters.services.control import fetch_sheet
from shop.models.wallets import WalletLine
from shop.services.coins import in_coins
from shop.services.statements import describe

BATCH = 1_000
LOG_HEADINGS = ["Number", "Day", "Time (UTC)", "Type", "Who", "Through", "What", "Undone"]
STATEMENT_HEADINGS = ["Day", "Time (UTC)", "What", "Balance of", "Change", "Balance", "In coins"]

Row = TypeVar("Row", bound=Model)


def download_log(viewer: Viewer, events: QuerySet[Event], format: str) -> StreamingHttpResponse:
    """`events` come from `log_of`."""
    rows: Rows = (
        [
            event.number,
            event.day,
            _time(event.at),
            event.type,
            event.actor.name if event.actor else None,
            event.agent.name if event.agent else None,
            event.text_for(viewer),
            "yes" if hasattr(event, "undone_by") else None,
        ]
        for event in _in_order(events.filter(number__lte=viewer.campaign.last_event), "number")
    )
    return download(f"{viewer.campaign} log", LOG_HEADINGS, rows, format)


def download_statement(viewer: Viewer, character_id: int, format: str) -> StreamingHttpResponse:
    viewer.require_rules(RuleSet.TOKEN)
    character = fetch_sheet(viewer, character_id)
    lines = WalletLine.objects.filter(holder__character=character).select_related("event")
    rows: Rows = (
        [
            line.event.day,
            _time(line.event.at),
            describe(line, viewer),
            WalletLine.BALANCES[line.resource].capitalize(),
            line.amount,
            line.balance,
            in_coins(viewer.campaign, line.amount),
        ]
        for line in _in_order(lines, "id")
    )
    return download(f"{character} statement", STATEMENT_HEADINGS, rows, format)


def _in_order(rows: QuerySet[Row], key: str) -> Iterator[Row]:
    """Separate queries, so that a slow download holds no cursor open."""
    last = 0
    while batch := list(rows.filter(**{f"{key}__gt": last}).order_by(key)[:BATCH]):
        yield from batch
        last = getattr(batch[-1], key)


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(timezone.utc):%Y-%m-%d %H:%M:%S}"
