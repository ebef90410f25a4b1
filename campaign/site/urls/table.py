from django.urls import path

from campaign.api.routes import routes
from campaign.pages.views import either
from campaign.site.api.adjustments import AdjustmentViewSet, GroupAdjustmentViewSet
from campaign.site.api.displays import DisplayViewSet
from campaign.site.api.events import EventViewSet, InboxViewSet
from campaign.site.views import displays, history, paper, rules, table

pages = [
    path("", table.front_door, name="campaign"),
    path("dashboard/", table.dashboard, name="dashboard"),
    path("sheet/", table.my_sheet, name="my-sheet"),
    path("characters/<id:character_id>/", table.sheet, name="sheet"),
    path("characters/<id:character_id>/print/", paper.print_sheet, name="print-sheet"),
    path("characters/print/", paper.print_sheets, name="print-sheets"),
    path("rules/", rules.rules, name="rules"),
    path("stream/", table.stream, name="stream"),
    path("inbox/", history.inbox, name="inbox"),
    path("history/", history.history, name="history"),
    path("history/<id:event_id>/undo/", either(history.undo_preview, history.undo), name="undo"),
    path("displays/", displays.displays, name="displays"),
    path("displays/new/", either(displays.new_display, displays.create), name="new-display"),
    path("displays/<id:display_id>/revoke/", displays.revoke, name="revoke-display"),
]
api = routes(
    {
        "events": EventViewSet,
        "inbox": InboxViewSet,
        "displays": DisplayViewSet,
        "characters": AdjustmentViewSet,
        "adjustments": GroupAdjustmentViewSet,
    }
)
urlpatterns = [
    path("display/<str:key>/", displays.display, name="display"),
    path("display/<str:key>/stream/", displays.stream, name="display-stream"),
]
