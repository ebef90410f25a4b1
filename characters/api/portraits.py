"""Portraits, which travel as files and not as JSON."""
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.serializers import Input
from campaign.api.views import CampaignViewSet
from campaign.command import Command
from campaign.models.rows import one
from campaign.writes import Answer
from characters.api.characters import CharacterSerializer
from characters.models.characters import Character
from characters.models.portraits import Portrait
from characters.services.control import require_control
from characters.services.portraits import PORTRAIT_TYPE, make_portrait, set_portrait, stamp_of


class PortraitSerializer(Input):
    portrait = serializers.FileField()


class PortraitViewSet(CampaignViewSet):
    queryset = Character.objects.all()
    serializer_class = CharacterSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(responses={(200, PORTRAIT_TYPE): OpenApiTypes.BINARY})
    @action(["GET"], detail=True)
    def portrait(self, request: Request, **ids: Any) -> HttpResponse:
        """The character's portrait."""
        image = one(Portrait.objects.all(), character=self.get_object()).image
        return HttpResponse(image, content_type=PORTRAIT_TYPE)

    @extend_schema(request=PortraitSerializer)
    @portrait.mapping.post
    def upload(self, request: Request, **ids: Any) -> Response:
        """Set the portrait from a JPEG, PNG, WebP or GIF, which is cropped to a small square."""
        require_control(self.viewer, self.get_object())
        return self._set(make_portrait(self.read(PortraitSerializer)["portrait"]))

    @extend_schema(responses={200: CharacterSerializer})
    @portrait.mapping.delete
    def remove(self, request: Request, **ids: Any) -> Response:
        """Remove the portrait."""
        return self._set(None)

    def _set(self, image: bytes | None) -> Response:
        def work(command: Command) -> Answer:
            character = set_portrait(command=command, character=self.get_object(), image=image)
            return Answer(200, self.present(character))

        return self.write(work, upload=stamp_of(image))
