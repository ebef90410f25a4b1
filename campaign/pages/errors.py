"""How a refusal or a failure reaches a browser."""
from http import HTTPStatus

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.pages.rendering import TOPICS_HEADER, show
from campaign.refusals import Forbidden, NotFound, Refusal


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Scripts get a problem document. Without them, a form comes back with what was typed."""
    by_script = "HX-Request" in request.headers or TOPICS_HEADER in request.headers
    if by_script or request.path.startswith("/api/"):
        return refusal.as_response()
    if form := getattr(request, "form", None):
        response = show(
            request,
            "form_page.html",
            title="That didn't work",
            lead="Nothing was changed.",
            form=form,
            action=request.get_full_path(),
            submit="Try again",
            problem=None if form.errors else refusal.message,
            danger=False,
        )
    else:
        title = "That didn't work" if refusal.status == 409 else HTTPStatus(refusal.status).phrase
        response = show(
            request, "error.html", status=refusal.status, title=title, detail=refusal.message
        )
    response.status_code = refusal.status
    return response


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refuse(request, error) if isinstance(error, Refusal) else None


class Unreadable(Refusal):
    status = 400


class Failure(Refusal):
    status = 500


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, Forbidden("csrf", "This page has expired. Reload it and try again."))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse_plainly(request, Unreadable("malformed", str(exception) or "Bad request."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse_plainly(request, Forbidden("forbidden", "You may not do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refuse_plainly(request, NotFound())


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Something broke on the server. Check whether your change was made, and try again."
    return _refuse_plainly(request, Failure("server_error", message))


def _refuse_plainly(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    # The database may be what failed, or the middleware may not have run: use neither.
    plain = HttpRequest()
    plain.path, plain.META, plain.user = request.path, request.META, AnonymousUser()
    return refuse(plain, refusal)
