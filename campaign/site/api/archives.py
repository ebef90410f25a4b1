"""Importing has no route, since a token belongs to a campaign that already exists."""
from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.serializers import Input
from campaign.api.views import CampaignViewSet
from campaign.site.archive.deleting import delete_campaign
from campaign.site.archive.downloads import ARCHIVE_TYPE, archive_download, character_download
from campaign.writes import perform
from characters.models.characters import Character


class DeletionSerializer(Input):
    name = serializers.CharField(help_text="The campaign's name, to show that you mean it.")


@extend_schema(tags=["campaign"])
class ArchiveViewSet(CampaignViewSet):
    @extend_schema(responses={(200, ARCHIVE_TYPE): OpenApiTypes.BINARY})
    def download(self, request: Request, **ids: Any) -> FileResponse:
        """The whole campaign as one file, with its history and no credentials. For GMs."""
        return archive_download(self.viewer)

    @extend_schema(request=DeletionSerializer, responses={204: None})
    def delete_for_good(self, request: Request, **ids: Any) -> Response:
        """Delete the campaign and all that is in it, this token included. For owners."""
        self.viewer.require_owner()
        typed = self.read(DeletionSerializer)
        perform(self.viewer, lambda command: delete_campaign(command=command, **typed))
        return Response(status=204)


class CharacterDownloadViewSet(CampaignViewSet):
    queryset = Character.objects.all()

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(["GET"], detail=True)
    def download(self, request: Request, pk: str, **ids: Any) -> FileResponse:
        """The character's sheet, belongings, ledgers and history as one file, by names."""
        return character_download(self.viewer, int(pk))
