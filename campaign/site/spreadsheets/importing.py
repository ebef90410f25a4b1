"""Importing any kind of spreadsheet."""
from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.refusals import NotFound, Refusal
from campaign.site.spreadsheets.kinds.base import Spreadsheet
from campaign.site.spreadsheets.kinds.constellations import ConstellationSpreadsheet
from campaign.site.spreadsheets.kinds.items import ItemSpreadsheet
from campaign.site.spreadsheets.kinds.roster import RosterSpreadsheet
from campaign.site.spreadsheets.kinds.wealth import WealthSpreadsheet
from campaign.site.spreadsheets.plans import Plan, Problem
from campaign.site.spreadsheets.tables import Table
from campaign.viewer import Viewer
from campaign.wording import counted

# The roster names things from the others, so it comes last.
_KINDS: list[type[Spreadsheet]] = [
    ItemSpreadsheet,
    ConstellationSpreadsheet,
    WealthSpreadsheet,
    RosterSpreadsheet,
]
SPREADSHEETS = {kind.slug: kind for kind in _KINDS}

SPREADSHEET_IMPORTED = EventType(
    "spreadsheet.imported",
    "{sheet}: a spreadsheet added {added:,} and changed {changed:,}.",
    SeenBy.GMS,
    EVERY_TOPIC,
    wakes_everybody=True,
)


class BadCells(Refusal):
    status = 400

    def __init__(self, problems: list[Problem]) -> None:
        first, faults = problems[0], counted(len(problems), "problem")
        message = f"Nothing was imported, because of {faults}. {first.where}: {first.message}"
        super().__init__("bad_cells", message)
        errors: dict[str, list[str]] = {}
        for problem in problems:
            errors.setdefault(problem.where, []).append(problem.message)
        self.errors = errors


def open_spreadsheet(viewer: Viewer, slug: str) -> Spreadsheet:
    if slug not in SPREADSHEETS:
        raise NotFound
    return SPREADSHEETS[slug](viewer)


def import_table(*, command: Command, slug: str, table: Table, digest: str = "") -> Plan:
    """All of it or none. With a preview's `digest`, only if that is still what would happen."""
    spreadsheet = open_spreadsheet(command.viewer, slug)
    plan = spreadsheet.plan(table)
    if problems := plan.problems:
        raise BadCells(problems)
    if not plan.changes:
        return plan
    if digest and digest != plan.digest:
        raise Refusal(
            "preview_outdated", "The cells or the campaign have changed. Preview it again."
        )
    event = command.log(
        SPREADSHEET_IMPORTED, sheet=spreadsheet.title, added=plan.added, changed=plan.changed
    )
    spreadsheet.apply(command, event)
    command.new_edition()
    return plan
