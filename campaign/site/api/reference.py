"""The OpenAPI document, and the page that shows it."""
import json
from functools import cache
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string
from drf_spectacular.generators import SchemaGenerator
from rest_framework.request import Request
from rest_framework.utils.encoders import JSONEncoder
from rest_framework.views import APIView

from campaign.event_types import EVENT_TYPES
from campaign.site.api.examples import ANSWERS, BODIES


class PublicView(APIView):
    authentication_classes = permission_classes = throttle_classes = ()
    schema = None


class SchemaView(PublicView):
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(_document(), content_type="application/json")


class DocsView(PublicView):
    def get(self, request: Request) -> HttpResponse:
        # The library's own page has inline styles, which the content security policy refuses.
        return HttpResponse(render_to_string("site/api_reference.html"))


@cache
def _document() -> bytes:
    """It takes about a second to make, and changes only with the code."""
    generator: Any = SchemaGenerator
    return json.dumps(generator().get_schema(public=True), cls=JSONEncoder).encode()


def complete_components(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Add the examples and the event types, which only the whole site knows."""
    components = result["components"]["schemas"]
    components["EventTypeEnum"] = {"type": "string", "enum": sorted(EVENT_TYPES)}
    components["Event"]["properties"]["type"] = {"$ref": "#/components/schemas/EventTypeEnum"}
    for name, example in (ANSWERS | BODIES).items():
        components[name]["example"] = example
    return result
