"""How an area lists its routes for the access walk and the query counts.

Each module in `areas/` has `routes(walk)`, which sets up rows on `walk.cast` and lists every URL
and method with a request that succeeds there. Each request is rolled back. It may also have
`grow(cast)`, which adds more of the area's rows: no query count may rise with them.

Put SECRET in text that only GMs may read, and PRIVATE in text that only Ann and the GMs may.
`PIN_QUERIES=1 pytest tests/walk -k AREA` writes the area's counts to `queries/`.
"""
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules

from django.urls import resolve

from campaign.viewer import path_to
from tests.walk import areas

SECRET, PRIVATE = "SECRET", "PRIVATE"

OWNER = frozenset({"owner"})
GMS = OWNER | {"gm"}
ANN = frozenset({"ann"})
PLAYER = GMS | ANN
MEMBERS = PLAYER | {"bob"}
SITE_OWNER = frozenset({"site owner"})
SIGNED_IN = MEMBERS | SITE_OWNER | {"outsider", "removed"}
ANYONE = SIGNED_IN | {"stranger"}

AREAS = {
    module.name: import_module(f"{areas.__name__}.{module.name}")
    for module in iter_modules(areas.__path__)
}


@dataclass
class Route:
    method: str
    path: str
    who: frozenset
    body: dict = field(default_factory=dict)
    # Roles that get neither success nor the usual denial, with the status that they do get.
    exceptions: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)

    @property
    def pattern(self):
        return resolve(self.path.partition("?")[0]).route

    @property
    def is_page(self):
        return self.method == "GET" and not self.path.startswith("/api/")

    @property
    def is_api(self):
        return self.path.startswith("/api/v1/")

    @property
    def in_campaign(self):
        return self.is_api or self.path.startswith("/c/")


class Walk:
    """Bodies may hold rows, which are sent as their ids, and functions, which make a value."""

    def __init__(self, cast):
        self.cast = cast
        self.routes = []

    def get(self, name, *rows, who, query="", **options):
        self.site("GET", self._path(name, rows) + query, who=who, **options)

    def post(self, name, *rows, who, **options):
        self.site("POST", self._path(name, rows), who=who, **options)

    def form(self, name, *rows, who, body, **options):
        """A form's page and its action."""
        self.get(name, *rows, who=who)
        self.post(name, *rows, who=who, body=body, **options)

    def editor(self, slug, entry, body):
        """The routes of `editor_paths`."""
        self.form(f"new-{slug}", who=GMS, body=body)
        self.form(f"edit-{slug}", entry, who=GMS, body=body)
        self.post(f"archive-{slug}", entry, who=GMS)
        self.post(f"restore-{slug}", entry, who=GMS)

    def api(self, method, path, *, who, **options):
        self.site(method, f"/api/v1/campaigns/{self.cast.campaign.id}/{path}", who=who, **options)

    def records(self, prefix, row, *, who):
        """A collection, which any member may list, and a row in it that `who` may read."""
        self.api("GET", f"{prefix}/", who=MEMBERS)
        self.api("GET", f"{prefix}/{row.pk}/", who=who)

    def definitions(self, prefix, entry, body, *, who=MEMBERS):
        """The routes of a `DefinitionViewSet`."""
        self.records(prefix, entry, who=who)
        self.api("POST", f"{prefix}/", who=GMS, body=body)
        self.api("PATCH", f"{prefix}/{entry.pk}/", who=GMS, body=body)

    def site(self, method, path, *, who, **options):
        """Any path, such as one outside campaigns."""
        self.routes.append(Route(method, path, who, **options))

    def _path(self, name, rows):
        return path_to(name, self.cast.campaign.id, *(getattr(row, "pk", row) for row in rows))


def walk_of(area, cast):
    walk = Walk(cast)
    AREAS[area].routes(walk)
    return walk
