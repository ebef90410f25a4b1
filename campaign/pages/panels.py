"""Live regions: the parts of a page that are refetched when an event outdates their topics."""
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from jinja2 import Environment, pass_environment
from markupsafe import Markup

from campaign.models.campaigns import RuleSet
from campaign.pages.rendering import current

Context = dict[str, Any]
Loader = TypeVar("Loader", bound=Callable[..., Context | None])


@dataclass(frozen=True)
class Panel:
    load: Callable[..., Context | None]
    template: str
    topics: str
    rules: RuleSet | None


PANELS: dict[str, Panel] = {}


def panel(
    template: str, *, topics: str, rules: RuleSet | None = None
) -> Callable[[Loader], Loader]:
    """Declare a live region that any page can place with `{{ panel("app.function", ...) }}`.

    The function takes the viewer and the page's arguments, and runs only when the region is
    wanted. It returns more context for the template, or None for an empty region.
    """

    def declare(load: Loader) -> Loader:
        app = load.__module__.split(".panels.")[0].rpartition(".")[2]
        PANELS[f"{app}.{load.__name__}"] = Panel(load, template, topics, rules)
        return load

    return declare


@pass_environment
def place_panel(
    environment: Environment, name: str, copy: object = "", /, **arguments: Any
) -> Markup:
    """`copy` tells apart several of one panel on a page."""
    declared = PANELS[name]

    def render() -> str:
        viewer = current.get().viewer
        assert viewer is not None
        if not viewer.campaign.plays(declared.rules):
            return ""
        context = declared.load(viewer, **arguments)
        if context is None:
            return ""
        return environment.get_template(declared.template).render(
            {"viewer": viewer, **arguments, **context}
        )

    return live(f"{name}{copy}".replace(".", "-").replace("_", "-"), declared.topics, caller=render)


def live(element_id: str, topics: str, *, caller: Callable[[], str]) -> Markup:
    """`{% call live("id", "topics") %}`: a region for one page's own use. They don't nest."""
    rendering = current.get()
    if not rendering.wants(topics):
        return Markup()
    region = f'<div id="{element_id}" class="live" data-topics="{topics}">{caller()}</div>'
    rendering.regions.append(region)
    return Markup(region)
