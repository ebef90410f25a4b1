from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from campaign.models.tokens import ApiToken


class TokenThrottle(SimpleRateThrottle):
    """Counted in each server process's memory, so that a read never needs Redis or a write."""

    def get_rate(self) -> str:
        return str(settings.DAYBOOK_API_RATE)

    def get_cache_key(self, request: Request, view: Any) -> str | None:
        return f"calls-{request.auth.digest}" if isinstance(request.auth, ApiToken) else None
