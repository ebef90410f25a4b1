"""Rendering a page whole, in a dialog, or only its outdated live regions."""
import secrets
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import get_template
from django_htmx.middleware import HtmxDetails

from campaign.event_types import EVERY_TOPIC
from campaign.viewer import Viewer, path_to

if TYPE_CHECKING:
    from django.forms import BaseForm

TOPICS_HEADER = "Daybook-Topics"
EVENT_HEADER = "Daybook-Event"


class PageRequest(HttpRequest):
    """A request, with what the middleware and our decorators leave on it."""

    htmx: HtmxDetails
    viewer: Viewer
    # The topics to render, when a write's answer brings the page up to date.
    outdated: set[str]
    # The form that was last read, to show again if the write is refused.
    form: "BaseForm"


@dataclass
class Rendering:
    """What template globals need, which macros can't take from the context."""

    request: HttpRequest
    viewer: Viewer | None
    # None renders the whole page.
    topics: set[str] | None
    regions: list[str] = field(default_factory=list)
    forms: int = 0

    @cached_property
    def csrf_token(self) -> str:
        return get_token(self.request)

    @cached_property
    def _key_stem(self) -> str:
        return secrets.token_hex(12)

    def new_key(self) -> str:
        self.forms += 1
        return f"{self._key_stem}-{self.forms}"

    def wants(self, topics: str) -> bool:
        wanted = self.topics
        return wanted is None or EVERY_TOPIC in wanted or not wanted.isdisjoint(topics.split())


current: ContextVar[Rendering] = ContextVar("rendering")


def show(request: HttpRequest, template: str, /, **context: Any) -> HttpResponse:
    """Render a page, or those of its live regions that the request says are outdated."""
    topics = getattr(request, "outdated", None)
    if topics is None and TOPICS_HEADER in request.headers:
        topics = set(request.headers[TOPICS_HEADER].split())
    rendering = Rendering(request, getattr(request, "viewer", None), topics)
    in_dialog = request.headers.get("HX-Target") == "dialog-body"
    is_whole = topics is None and "HX-Request" not in request.headers
    frame = _frame(rendering, is_whole=is_whole) | {"in_dialog": in_dialog}
    token = current.set(rendering)
    try:
        html = get_template(template, using="jinja2").render(frame | context)
    finally:
        current.reset(token)
    response = HttpResponse(html if topics is None else "".join(rendering.regions))
    # One URL gives pages and fragments, and all of them hold balances.
    response["Cache-Control"] = "no-store"
    if rendering.viewer:
        response[EVENT_HEADER] = rendering.viewer.campaign.last_event
    return response


def _frame(rendering: Rendering, *, is_whole: bool) -> dict[str, Any]:
    request, viewer = rendering.request, rendering.viewer
    in_seat = viewer is not None and viewer.member is not None
    return {
        "request": request,
        "user": request.user,
        "viewer": viewer,
        "only_regions": rendering.topics is not None,
        "messages": [str(message) for message in get_messages(request)] if is_whole else [],
        "stream_url": f"{viewer.url('stream')}?" if viewer and in_seat else None,
        "exit_preview_url": path_to("campaign", viewer.campaign.id) if viewer else None,
    }
