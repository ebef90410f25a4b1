"""The globals and filters of our templates."""
from collections.abc import MutableMapping
from datetime import datetime, timezone
from functools import lru_cache
from typing import Any

from django.templatetags.static import static
from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from campaign import limits
from campaign.links import is_local
from campaign.pages.panels import live, place_panel
from campaign.pages.rendering import current
from campaign.viewer import path_to
from campaign.wording import counted, listed

# This preset escapes raw HTML. Images would have readers' browsers call other hosts, and
# headings would break the page's own outline.
_markdown = MarkdownIt("js-default", {"breaks": True}).disable(["image", "heading", "lheading"])


@lru_cache(maxsize=1024)
def markdown(text: str) -> Markup:
    return Markup(_markdown.render(text))


def url(name: str, *ids: object) -> str:
    viewer = current.get().viewer
    assert viewer is not None
    return viewer.url(name, *ids)


def form_keys() -> Markup:
    rendering = current.get()
    return Markup(
        f'<input type="hidden" name="csrfmiddlewaretoken" value="{rendering.csrf_token}">'
        f'<input type="hidden" name="idempotency_key" value="{rendering.new_key()}">'
    )


def utctime(moment: datetime) -> str:
    return f"{moment.astimezone(timezone.utc):%d %b %Y, %H:%M} UTC"


# Components that depend on their arguments alone, and recur with the same ones on most pages.
_REMEMBERED = ("icon", "pips", "badge", "avatar", "ring", "die", "stat", "nav_link", "dialog_link")


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Jinja's own ChainMap is walked again by every render and every import.
        return {**self.globals, **(d or {})}


def make_environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment = FlatEnvironment(**options)
    environment.globals.update(
        static=lru_cache(static),
        url=url,
        site_url=path_to,
        form_keys=form_keys,
        panel=place_panel,
        live=live,
        limits=limits,
    )
    environment.filters.update(
        markdown=markdown,
        isotime=datetime.isoformat,
        utctime=utctime,
        counted=counted,
        listed=listed,
    )
    environment.tests.update(local=is_local)
    components = vars(environment.get_template("components.html").module)
    for name in _REMEMBERED:
        components[name] = lru_cache(maxsize=2048, typed=True)(components[name])
    return environment
