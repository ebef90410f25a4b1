"""Every error of the API, as problem+json."""
from collections.abc import Iterator
from typing import Any

from django.http import Http404, HttpResponse
from rest_framework import exceptions

from campaign.refusals import Invalid, NotFound, Refusal


def answer_with_problem(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    refusal = _as_refusal(error)
    if refusal is None:
        return None
    response = refusal.as_response()
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = wait
    return response


def _as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, Http404):
        return NotFound()
    if isinstance(error, exceptions.ValidationError):
        errors: dict[str, list[str]] = {}
        for field, message in _flatten(error.detail, ""):
            errors.setdefault(field, []).append(message)
        return Invalid(errors)
    if isinstance(error, exceptions.APIException):
        refusal = Refusal(error.default_code, str(error.detail))
        refusal.status = error.status_code
        return refusal
    return None


def _flatten(detail: Any, field: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, str):
        yield field, str(detail)
        return
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        names_nothing = key == "non_field_errors" or isinstance(key, int) and isinstance(inner, str)
        yield from _flatten(inner, field if names_nothing else f"{field}.{key}".lstrip("."))
