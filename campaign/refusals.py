"""The errors that a user can cause, and the one form in which they are sent."""
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from django.http import JsonResponse

PROBLEM_TYPE = "application/problem+json"


class Refusal(Exception):
    """A rule says no. `code` is stable; `message` tells a player what to do about it."""

    status = 409

    def __init__(self, code: str, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.errors: Mapping[str, Sequence[str]] = {field: [message]} if field else {}

    def as_problem(self) -> dict[str, Any]:
        """The RFC 7807 document."""
        problem: dict[str, Any] = {
            "type": "about:blank",
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.message,
        }
        return {**problem, "errors": self.errors} if self.errors else problem

    def as_response(self) -> JsonResponse:
        return JsonResponse(self.as_problem(), status=self.status, content_type=PROBLEM_TYPE)


class Invalid(Refusal):
    """The input is malformed, whatever the state of the game."""

    status = 400

    def __init__(self, errors: Mapping[str, Sequence[str]]) -> None:
        causes = (
            f"{field}: {message}" if field else message
            for field, messages in errors.items()
            for message in messages
        )
        super().__init__("invalid", " ".join(causes))
        self.errors = {field: messages for field, messages in errors.items() if field}


class Forbidden(Refusal):
    """The thing is visible to the caller, but not theirs to change."""

    status = 403


class NotFound(Refusal):
    """Absent or not visible: the two must read alike."""

    status = 404

    def __init__(self) -> None:
        super().__init__("not_found", "There is nothing here, or nothing that you may see.")


class KeyReused(Refusal):
    status = 422

    def __init__(self) -> None:
        super().__init__(
            "idempotency_key_reused",
            "This key was already used for a different request. Reload, or send a new key.",
        )


class DeadLink(Refusal):
    """A secret link that opens nothing. The message says how to get one that does."""

    status = 404

    def __init__(self, message: str) -> None:
        super().__init__("dead_link", message)
