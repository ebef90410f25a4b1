"""What is settled about a request before any view reads it."""
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.common import CommonMiddleware
from django.utils.deprecation import MiddlewareMixin

from campaign import limits
from campaign.pages.errors import refuse
from campaign.refusals import Refusal

# The largest upload, and the form around it.
LARGEST_BODY = limits.ARCHIVE_BYTES + limits.MEGABYTE


class ClientAddressMiddleware(MiddlewareMixin):
    """Behind the proxy, login throttling must count visitors, not the proxy."""

    def process_request(self, request: HttpRequest) -> None:
        if settings.BEHIND_PROXY and (chain := request.META.get("HTTP_X_FORWARDED_FOR")):
            # The proxy wrote the last entry. The visitor could have written the others.
            request.META["REMOTE_ADDR"] = chain.rpartition(",")[2].strip()


class SlashMiddleware(CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        # Clients follow a redirect with a GET, and would take its 200 for their write's success.
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class TooLarge(Refusal):
    status = 413


class LengthRequired(Refusal):
    status = 411


class BodyLimitMiddleware(MiddlewareMixin):
    """Django bounds forms, but would take JSON and files of any size, from anybody."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if "HTTP_TRANSFER_ENCODING" in request.META:
            # Django would take such a body for an empty one.
            return refuse(request, LengthRequired("length_required", "Send a Content-Length."))
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        # The API checks its token before it reads a body.
        may_upload = request.path.startswith("/api/") or request.user.is_authenticated
        is_upload = may_upload and request.content_type != "application/json"
        limit = LARGEST_BODY if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length <= limit:
            return None
        message = f"That is too large to send. The limit is {limit / limits.MEGABYTE:g} MB."
        return refuse(request, TooLarge("too_large", message))
