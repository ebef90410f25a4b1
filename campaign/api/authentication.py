from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from campaign.models.api_tokens import ApiToken, digest_of
from campaign.models.members import Member
from campaign.prepared import prepared

# Noting every use would turn each read into a write.
LAST_USE_PRECISION = timedelta(minutes=1)


@prepared
def _live_token(digest: str) -> QuerySet[ApiToken]:
    tokens = ApiToken.objects.filter(digest=digest, revoked=False, member__removed=False)
    return tokens.select_related("member__campaign")


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Member, ApiToken] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        token = _live_token(digest_of(secret.strip())).first()
        if token is None:
            raise AuthenticationFailed("This token is unknown or was revoked.")
        now = timezone.now()
        if token.last_used_at is None or token.last_used_at + LAST_USE_PRECISION < now:
            # A full disk is no reason to refuse a read.
            with suppress(OperationalError):
                ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
        return token.member, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasToken(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        return request.auth is not None


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
