"""Keeping secrets out of the log."""
import logging

from django.http import HttpRequest

# Hiding anything shorter would only garble the text around it.
SHORTEST_SECRET = 8


class DiscreetFormatter(logging.Formatter):
    """Blanks a request's token, and the secret of its link, in message and traceback alike."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):
            for secret in _secrets(request):
                if isinstance(secret, str) and len(secret) >= SHORTEST_SECRET:
                    text = text.replace(secret, "[hidden]")
        return text


def _secrets(request: HttpRequest) -> list[object]:
    # Ids arrive as numbers, so any text that a route captures may be a secret. Before the route
    # is known, any part of the path may be.
    match = request.resolver_match
    return [
        request.headers.get("Referer"),
        request.headers.get("Authorization", "").rpartition(" ")[2],
        request.META.get("QUERY_STRING"),
        *(match.kwargs.values() if match else [request.path]),
    ]
