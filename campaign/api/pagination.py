import re
from typing import Any

from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from campaign.pages.paths import ID_PATTERN
from campaign.refusals import Invalid


class Pages(CursorPagination):
    """By a column of whole numbers."""

    ordering = "id"
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def get_paginated_response_schema(self, schema: Any) -> dict[str, Any]:
        page: dict[str, Any] = super().get_paginated_response_schema(schema)
        return page | {"required": list(page["properties"])}

    def decode_cursor(self, request: Request) -> Cursor | None:
        try:
            cursor = super().decode_cursor(request)
            if cursor is None or re.fullmatch(ID_PATTERN, str(cursor.position or 0)):
                return cursor
        except NotFound:
            pass
        raise Invalid({"cursor": ["Use the `next` or `previous` link as it was given."]})
