from django.urls import path

from campaign.pages.views import either
from campaign.site.api.spreadsheets import HistoryExportViewSet, SpreadsheetViewSet
from campaign.site.views import spreadsheets as views

_kind = "spreadsheets/<slug:slug>"

pages = [
    path("spreadsheets/", views.spreadsheets, name="spreadsheets"),
    path(f"{_kind}/", either(views.import_form, views.apply), name="import-spreadsheet"),
    path(f"{_kind}/preview/", views.preview, name="preview-spreadsheet"),
    path(f"{_kind}/export/", views.export, name="export-spreadsheet"),
    path(f"{_kind}/template/", views.template, name="spreadsheet-template"),
    path("history/export/", views.export_log, name="export-log"),
    path(
        "characters/<id:character_id>/statement/export/",
        views.export_statement,
        name="export-statement",
    ),
]
api = [
    path(f"{_kind}/export/", SpreadsheetViewSet.as_view({"get": "export"})),
    path(f"{_kind}/template/", SpreadsheetViewSet.as_view({"get": "template"})),
    path(f"{_kind}/preview/", SpreadsheetViewSet.as_view({"post": "preview"})),
    path(f"{_kind}/import/", SpreadsheetViewSet.as_view({"post": "apply"})),
    path("events/export/", HistoryExportViewSet.as_view({"get": "log"})),
    path(
        "characters/<id:pk>/statement/export/", HistoryExportViewSet.as_view({"get": "statement"})
    ),
]
