"""The files as answers. Each is written out first, so that a slow client holds no snapshot."""
from collections.abc import Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from django.http import FileResponse

from campaign.site.archive.characters import export_character
from campaign.site.archive.exporting import export_campaign, file_name
from campaign.viewer import Viewer

# Not gzip's own type, which some browsers unpack on arrival.
ARCHIVE_TYPE = "application/octet-stream"
CHARACTER_TYPE = "application/json"


def archive_download(viewer: Viewer) -> FileResponse:
    def write(file: IO[bytes]) -> str:
        export_campaign(viewer=viewer, file=file)
        return file_name(viewer.campaign, viewer.campaign)

    return _download(write, ARCHIVE_TYPE)


def character_download(viewer: Viewer, character_id: int) -> FileResponse:
    def write(file: IO[bytes]) -> str:
        character = export_character(viewer=viewer, character_id=character_id, file=file)
        return file_name(character, viewer.campaign, ".json")

    return _download(write, CHARACTER_TYPE)


def _download(write: Callable[[IO[bytes]], str], content_type: str) -> FileResponse:
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile())
        name = write(file)
        size = file.tell()
        file.seek(0)
        response = FileResponse(file, as_attachment=True, filename=name, content_type=content_type)
        unless_sent.pop_all()
    response["Content-Length"] = size
    response["Cache-Control"] = "no-store"
    response.block_size = 64 * 1024
    return response
