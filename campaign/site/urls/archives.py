from django.urls import path

from campaign.api.routes import routes
from campaign.pages.views import either
from campaign.site.api.archives import ArchiveViewSet, CharacterDownloadViewSet
from campaign.site.views import archives

pages = [
    path("archive/", archives.archive, name="archive"),
    path("archive/download/", archives.download_archive, name="download-archive"),
    path("delete/", either(archives.deletion, archives.delete), name="delete-campaign"),
    path(
        "characters/<id:character_id>/download/",
        archives.download_character,
        name="download-character",
    ),
]
api = [
    path("archive/", ArchiveViewSet.as_view({"get": "download"}), name="api-archive"),
    path("delete/", ArchiveViewSet.as_view({"post": "delete_for_good"}), name="api-delete"),
    *routes({"characters": CharacterDownloadViewSet}),
]
urlpatterns = [path("campaigns/import/", archives.import_archive, name="import-archive")]
