"""The limit on each token's calls, counted in the process so that no read needs a write."""
from collections import defaultdict, deque
from threading import Lock
from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import SimpleRateThrottle

from campaign.models.api_tokens import ApiToken

# Django's cache would copy a token's whole history on each call, and lose calls between threads.
_calls: defaultdict[str, deque[float]] = defaultdict(deque)
_counting = Lock()


class TokenThrottle(SimpleRateThrottle):
    num_requests: int
    duration: int

    def get_rate(self) -> str:
        return str(settings.DAYBOOK_API_RATE)

    def allow_request(self, request: Request, view: Any) -> bool:
        assert isinstance(request.auth, ApiToken)
        with _counting:
            calls, now = _calls[request.auth.digest], self.timer()
            while calls and calls[0] <= now - self.duration:
                calls.popleft()
            if len(calls) < self.num_requests:
                calls.append(now)
                return True
            self._wait = min(calls, default=now) + self.duration - now
            return False

    def wait(self) -> float:
        return self._wait
