"""The two kinds of view inside a campaign: pages, which read, and actions, which write."""
import hashlib
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.http.response import HttpResponseBase
from django.urls import Resolver404, resolve
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaign.command import Command
from campaign.models.campaigns import RuleSet
from campaign.pages.access import admit
from campaign.pages.rendering import PageRequest
from campaign.refusals import Refusal
from campaign.viewer import Viewer
from campaign.writes import Answer, perform_once

View = Callable[..., HttpResponseBase]
_NOT_CONTENT = ("csrfmiddlewaretoken", "idempotency_key")


@dataclass(frozen=True)
class Done:
    """What an action answers: a sentence to show, and where to go if not staying."""

    message: str = ""
    to: str = ""


def page(*, gm: bool = False, rules: RuleSet | None = None) -> Callable[[View], View]:
    """Make a view of `function(request, viewer, **ids)`."""

    def decorate(function: View) -> View:
        def answer(request: PageRequest, **ids: Any) -> HttpResponseBase:
            _require(request.viewer, gm, rules)
            return function(request, request.viewer, **ids)

        view = wraps(function)(require_safe(for_members(answer)))
        view.__dict__["render_page"] = answer
        return view

    return decorate


def action(
    *, gm: bool = False, rules: RuleSet | None = None
) -> Callable[[Callable[..., Done]], View]:
    """Make a view of `function(request, command, **ids)`, which runs inside the write wrapper."""

    def decorate(function: Callable[..., Done]) -> View:
        def answer(request: PageRequest, **ids: Any) -> HttpResponseBase:
            _require(request.viewer, gm, rules)
            return act(request, lambda command: function(request, command, **ids))

        return wraps(function)(require_POST(for_members(answer)))

    return decorate


def either(get: View, post: View) -> View:
    """One URL for a form's page and its action."""

    @wraps(get)
    def view(request: PageRequest, **arguments: Any) -> HttpResponseBase:
        return (post if request.method == "POST" else get)(request, **arguments)

    return view


def for_members(function: View) -> View:
    """Put the viewer on the request, for `function(request, **ids)`."""

    def view(request: PageRequest, scope: str, **ids: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if request.htmx:
                return HttpResponseClientRedirect(redirect_to_login(_origin(request)).url)
            return redirect_to_login(request.get_full_path())
        request.viewer = admit(request.user, scope)
        return function(request, **ids)

    return view


def act(request: PageRequest, work: Callable[[Command], Done]) -> HttpResponseBase:
    """Do a form's write once, and answer it. Call it directly to do slow work before the lock."""

    def work_and_report(command: Command) -> Answer:
        done = work(command)
        return Answer(200, [done.message, done.to, sorted(command.topics)])

    key = request.POST.get("idempotency_key", "")
    answer = perform_once(
        request.viewer, work_and_report, key=key, fingerprint=_fingerprint(request)
    )
    message, to, topics = answer.body
    if request.htmx and not to and (response := _updated_page(request, set(topics))):
        if message:
            response.write(format_html("<p data-toast>{}</p>", message))
        return response
    if message:
        messages.success(request, message)
    if request.htmx:
        return HttpResponseClientRedirect(to or request.viewer.url("campaign"))
    return HttpResponseRedirect(to or _origin(request) or request.viewer.url("campaign"))


def _require(viewer: Viewer, gm: bool, rules: RuleSet | None) -> None:
    if gm:
        viewer.require_gm()
    viewer.require_rules(rules)


def _fingerprint(request: PageRequest) -> str:
    fields = sorted(item for item in request.POST.lists() if item[0] not in _NOT_CONTENT)
    files = [
        (file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)
    ]
    return hashlib.sha256(repr((request.path, fields, files)).encode()).hexdigest()


def _origin(request: PageRequest) -> str:
    """The path of the page that the request came from, if it is one of ours."""
    url = request.htmx.current_url or request.headers.get("Referer") or ""
    if not url_has_allowed_host_and_scheme(url, {request.get_host()}):
        return ""
    path = urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()
    return path if url_has_allowed_host_and_scheme(path, None) else ""


def _updated_page(request: PageRequest, topics: set[str]) -> HttpResponse | None:
    """The outdated regions of the page that the form is on, which saves a second request."""
    origin = urlsplit(_origin(request))
    try:
        match = resolve(origin.path)
    except Resolver404:
        return HttpResponse()
    ids = dict(match.kwargs)
    render_page = getattr(match.func, "render_page", None)
    if render_page is None or ids.pop("scope") != request.viewer.scope:
        return HttpResponse()
    revisit = copy(request)
    revisit.method, revisit.path, revisit.GET = "GET", origin.path, QueryDict(origin.query)
    revisit.resolver_match, revisit.outdated = match, topics
    try:
        revisit.viewer = admit(request.user, request.viewer.scope)
        response: HttpResponse = render_page(revisit, **ids)
    except Refusal:
        return None
    is_page = response.status_code == 200 and response["Content-Type"].startswith("text/html")
    return response if is_page else None
