from django.urls import path

from campaign.pages.views import either
from campaign.site.api.spreadsheets import HistoryExportViewSet, SpreadsheetViewSet
from campaign.site.views import spreadsheets as views

SHEET = "spreadsheets/<slug:slug>"

pages = [
    path("spreadsheets/", views.spreadsheets, name="spreadsheets"),
    path(f"{SHEET}/", either(views.import_form, views.apply), name="import-sheet"),
    path(f"{SHEET}/preview/", views.preview, name="preview-sheet"),
    path(f"{SHEET}/export/", views.export, name="export-sheet"),
    path(f"{SHEET}/template/", views.template, name="sheet-template"),
    path("history/export/", views.export_log, name="export-log"),
    path(
        "characters/<id:character_id>/statement/export/",
        views.export_statement,
        name="export-statement",
    ),
]
api = [
    path("spreadsheets/<slug:sheet>/export/", SpreadsheetViewSet.as_view({"get": "export"})),
    path("spreadsheets/<slug:sheet>/template/", SpreadsheetViewSet.as_view({"get": "template"})),
    path("spreadsheets/<slug:sheet>/preview/", SpreadsheetViewSet.as_view({"post": "preview"})),
    path("spreadsheets/<slug:sheet>/import/", SpreadsheetViewSet.as_view({"post": "apply"})),
    path("events/export/", HistoryExportViewSet.as_view({"get": "log"})),
    path(
        "characters/<id:pk>/statement/export/", HistoryExportViewSet.as_view({"get": "statement"})
    ),
]
