"""Importing and exporting spreadsheets."""
from typing import Any

from django.http import HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_POST

from campaign.command import Command
from campaign.pages.rendering import PageRequest, show
from campaign.pages.views import Done, act, for_members, page
from campaign.refusals import Invalid, Refusal
from campaign.services.history import log_of, narrowed
from campaign.site.forms.history import HistoryFilter
from campaign.site.forms.spreadsheets import FormatForm, ImportForm
from campaign.site.spreadsheets.histories import download_log, download_statement
from campaign.site.spreadsheets.importing import SPREADSHEETS, import_table, open_spreadsheet
from campaign.site.spreadsheets.kinds.base import Spreadsheet
from campaign.site.spreadsheets.reading import read_source
from campaign.site.spreadsheets.tables import Table
from campaign.viewer import Viewer


@page(gm=True)
def spreadsheets(request: PageRequest, viewer: Viewer) -> HttpResponse:
    kinds = [kind for kind in SPREADSHEETS.values() if viewer.campaign.plays(kind.rules)]
    return show(request, "site/spreadsheets/index.html", kinds=kinds)


@page(gm=True)
def import_form(request: PageRequest, viewer: Viewer, slug: str) -> HttpResponse:
    return _show_import(request, open_spreadsheet(viewer, slug), ImportForm(viewer))


@require_POST
@for_members
def preview(request: PageRequest, slug: str) -> HttpResponse:
    spreadsheet = open_spreadsheet(request.viewer, slug)
    form = ImportForm(request.viewer, request.POST, request.FILES)
    try:
        return _show_import(
            request, spreadsheet, form, plan=spreadsheet.plan(_table(spreadsheet, form))
        )
    except Refusal as refusal:
        return _show_import(request, spreadsheet, form, problem=refusal.message)


@require_POST
@for_members
def apply(request: PageRequest, slug: str) -> HttpResponseBase:
    form = ImportForm(request.viewer, request.POST, request.FILES)
    table = _table(open_spreadsheet(request.viewer, slug), form)

    def work(command: Command) -> Done:
        digest = form.cleaned_data["digest"]
        plan = import_table(command=command, slug=slug, table=table, digest=digest)
        message = f"Added {plan.added:,} and changed {plan.changed:,}."
        return Done(message, command.viewer.url("spreadsheets"))

    return act(request, work)


@page(gm=True)
def export(request: PageRequest, viewer: Viewer, slug: str) -> StreamingHttpResponse:
    return open_spreadsheet(viewer, slug).export(_format(request))


@page(gm=True)
def template(request: PageRequest, viewer: Viewer, slug: str) -> StreamingHttpResponse:
    return open_spreadsheet(viewer, slug).template(_format(request))


@page()
def export_log(request: PageRequest, viewer: Viewer) -> StreamingHttpResponse:
    events = narrowed(log_of(viewer), *HistoryFilter(viewer, request.GET).narrowing())
    return download_log(viewer, events, _format(request))


@page()
def export_statement(
    request: PageRequest, viewer: Viewer, character_id: int
) -> StreamingHttpResponse:
    return download_statement(viewer, character_id, _format(request))


def _format(request: PageRequest) -> str:
    return _cleaned(FormatForm(request.viewer, request.GET))["format"] or "csv"


def _table(spreadsheet: Spreadsheet, form: ImportForm) -> Table:
    sent = _cleaned(form)
    return spreadsheet.table_in(read_source(sent["file"], sent["cells"], sent["code_page"]))


def _cleaned(form: ImportForm | FormatForm) -> dict[str, Any]:
    """Unlike `forms.cleaned`, this leaves no form for the error page to show again."""
    if not form.is_valid():
        raise Invalid({name: list(errors) for name, errors in form.errors.items()})
    return form.cleaned_data


def _show_import(
    request: PageRequest, spreadsheet: Spreadsheet, form: ImportForm, **outcome: Any
) -> HttpResponse:
    name = "preview" if request.htmx and outcome else "import"
    context = {"spreadsheet": spreadsheet, "form": form, "plan": None, "problem": None} | outcome
    return show(request, f"site/spreadsheets/{name}.html", **context)
