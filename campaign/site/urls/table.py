from django.urls import URLPattern, path

from campaign.site.views import table

pages = [
    path("", table.front_door, name="campaign"),
    path("dashboard/", table.dashboard, name="dashboard"),
    path("sheet/", table.my_sheet, name="my-sheet"),
    path("characters/<id:character_id>/", table.sheet, name="sheet"),
    path("stream/", table.stream, name="stream"),
]
api: list[URLPattern] = []
urlpatterns: list[URLPattern] = []
