"""Spreadsheets, which travel as files and not as JSON."""
from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.parsers import JsonParser
from campaign.api.serializers import Input
from campaign.api.views import CampaignViewSet
from campaign.command import Command
from campaign.models.events import Event
from campaign.services.history import log_of
from campaign.site.api.events import EventFilters
from campaign.site.spreadsheets.histories import download_log, download_statement
from campaign.site.spreadsheets.importing import SPREADSHEETS, import_table, open_spreadsheet
from campaign.site.spreadsheets.kinds.base import Spreadsheet
from campaign.site.spreadsheets.reading import CODE_PAGES, USUAL_CODE_PAGE, read_source
from campaign.site.spreadsheets.tables import Table
from campaign.site.spreadsheets.writing import MEDIA_TYPES
from campaign.writes import Answer

SLUG = OpenApiParameter("slug", str, OpenApiParameter.PATH, enum=list(SPREADSHEETS))
FILES: dict[Any, Any] = {(200, media): OpenApiTypes.BINARY for media in MEDIA_TYPES.values()}


class FormatSerializer(Input):
    format = serializers.ChoiceField(list(MEDIA_TYPES), default="csv")


class SpreadsheetSerializer(Input):
    file = serializers.FileField(required=False, help_text="CSV, TSV or XLSX.")
    cells = serializers.CharField(
        default="", trim_whitespace=False, help_text="CSV or TSV text, in place of a file."
    )
    code_page = serializers.ChoiceField(
        list(CODE_PAGES.items()), default=USUAL_CODE_PAGE, help_text="If the file isn't Unicode."
    )
    digest = serializers.CharField(
        default="", help_text="A preview's, to be refused if the import would now differ from it."
    )


class ImportSerializer(Input):
    added = serializers.IntegerField()
    changed = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    notes = serializers.ListField(child=serializers.CharField())


class BadCellSerializer(Input):
    row = serializers.IntegerField()
    cell = serializers.CharField(allow_blank=True, help_text="Such as C5; empty for a whole row.")
    column = serializers.CharField(allow_blank=True)
    message = serializers.CharField()


class CellDifferenceSerializer(Input):
    column = serializers.CharField()
    before = serializers.CharField(allow_blank=True)
    after = serializers.CharField(allow_blank=True)


class ImportChangeSerializer(Input):
    row = serializers.IntegerField()
    action = serializers.CharField(help_text="`add` or `change`.")
    kind = serializers.CharField()
    name = serializers.CharField()
    differences = CellDifferenceSerializer(many=True)


class ImportPreviewSerializer(ImportSerializer):
    digest = serializers.CharField()
    problems = BadCellSerializer(many=True)
    changes = ImportChangeSerializer(many=True)


class DownloadViewSet(CampaignViewSet):
    queryset = Event.objects.all()
    pagination_class = None

    def chosen_format(self) -> str:
        query = FormatSerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        return str(query.validated_data["format"])


class SpreadsheetViewSet(DownloadViewSet):
    parser_classes = [MultiPartParser, JsonParser]

    @extend_schema(parameters=[SLUG, FormatSerializer], responses=FILES)
    def export(self, request: Request, **ids: Any) -> StreamingHttpResponse:
        """What the campaign holds, in the form that an import takes. For GMs."""
        return self._spreadsheet().export(self.chosen_format())

    @extend_schema(parameters=[SLUG, FormatSerializer], responses=FILES)
    def template(self, request: Request, **ids: Any) -> StreamingHttpResponse:
        """The headings alone. For GMs."""
        return self._spreadsheet().template(self.chosen_format())

    @extend_schema(
        parameters=[SLUG], request=SpreadsheetSerializer, responses=ImportPreviewSerializer
    )
    def preview(self, request: Request, **ids: Any) -> Response:
        """What an import would add or change, and every bad cell. It changes nothing. For GMs."""
        spreadsheet = self._spreadsheet()
        plan = spreadsheet.plan(_table(spreadsheet, self.read(SpreadsheetSerializer)))
        return Response(self.present(plan, ImportPreviewSerializer))

    @extend_schema(parameters=[SLUG], request=SpreadsheetSerializer, responses=ImportSerializer)
    def apply(self, request: Request, **ids: Any) -> Response:
        """Import every row, or none: `bad_cells` has its `errors` by cell. For GMs."""
        spreadsheet, sent = self._spreadsheet(), self.read(SpreadsheetSerializer)
        table = _table(spreadsheet, sent)

        def work(command: Command) -> Answer:
            plan = import_table(
                command=command, slug=spreadsheet.slug, table=table, digest=sent["digest"]
            )
            return Answer(200, self.present(plan, ImportSerializer))

        return self.write(work, upload=table.digest)

    def _spreadsheet(self) -> Spreadsheet:
        return open_spreadsheet(self.viewer, self.kwargs["slug"])


class HistoryExportViewSet(DownloadViewSet):
    filterset_class = EventFilters

    @extend_schema(parameters=[FormatSerializer], responses=FILES, filters=True)
    def log(self, request: Request, **ids: Any) -> StreamingHttpResponse:
        """The events that the caller may see, oldest first."""
        events = self.filter_queryset(log_of(self.viewer))
        return download_log(self.viewer, events, self.chosen_format())

    @extend_schema(parameters=[FormatSerializer], responses=FILES)
    def statement(self, request: Request, **ids: Any) -> StreamingHttpResponse:
        """Every change to a character's money, from the earliest on."""
        return download_statement(self.viewer, ids["pk"], self.chosen_format())


def _table(spreadsheet: Spreadsheet, sent: dict[str, Any]) -> Table:
    return spreadsheet.table_in(read_source(sent.get("file"), sent["cells"], sent["code_page"]))
