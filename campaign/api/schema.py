"""What the OpenAPI document says of every route: its headers and its errors."""
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from campaign.refusals import PROBLEM_TYPE, Forbidden, Invalid, KeyReused, NotFound, Refusal

ON_BEHALF_OF = OpenApiParameter(
    "On-Behalf-Of",
    int,
    OpenApiParameter.HEADER,
    description="With a GM's token: act with the rights and the view of this player's member id.",
)
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    OpenApiParameter.HEADER,
    description="A repeat with the same key within 24 hours gets the first answer.",
)
RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}


def _example(status: int, code: str, message: str) -> Refusal:
    refusal = Refusal(code, message)
    refusal.status = status
    return refusal


READ_ERRORS = {
    "Malformed": Invalid({"quantity": ["A valid integer is required."]}),
    "No valid token": _example(401, "authentication_failed", "This token was revoked."),
    "Visible, but not allowed": Forbidden("gms_only", "Only a GM can do that."),
    "Absent, or not visible": NotFound(),
    "Refused by a rule": Refusal("not_enough_money", "That costs 6s, and Wren has 4s."),
    "Too fast": _example(429, "throttled", "Request was throttled."),
}
WRITE_ERRORS = {
    **READ_ERRORS,
    "Too large": _example(413, "too_large", "That is too large to send."),
    "Not JSON": _example(415, "unsupported_media_type", "Unsupported media type in request."),
    "The idempotency key was used for another request": KeyReused(),
}


class ProblemSerializer(serializers.Serializer):  # type: ignore[type-arg]
    """RFC 7807. `code` is stable; `detail` can be shown to a player."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField()
    detail = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        messages = serializers.ListField(child=serializers.CharField())
        # Added here, since serializers have an `errors` of their own.
        return {
            **super().get_fields(),
            "errors": serializers.DictField(child=messages, required=False),
        }


class Schema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [ON_BEHALF_OF] if self.method == "GET" else [ON_BEHALF_OF, IDEMPOTENCY_KEY]

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation = super().get_operation(*args, **kwargs)
        for parameter in operation["parameters"]:
            if parameter["in"] == "path" and parameter["name"].endswith("id"):
                parameter["schema"] = {"type": "integer", "format": "int64", "minimum": 1}
        problem = self.resolve_serializer(ProblemSerializer(), "response")
        for meaning, refusal in (READ_ERRORS if self.method == "GET" else WRITE_ERRORS).items():
            operation["responses"][str(refusal.status)] = {
                "description": meaning,
                "content": {PROBLEM_TYPE: {"schema": problem.ref, "example": refusal.as_problem()}},
            }
        operation["responses"]["429"]["headers"] = {"Retry-After": RETRY_AFTER}
        return operation
