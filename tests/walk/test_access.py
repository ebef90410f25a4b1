"""Every URL and method, by every kind of visitor."""
import re
from dataclasses import replace

import pytest
from django.urls import URLResolver, get_resolver

from campaign.viewer import path_to
from tests.faults.soak import IS_SOAK
from tests.support.cast import Cast
from tests.walk.areas import table
from tests.walk.routes import AREAS, GMS, MEMBERS, PLAYER, PRIVATE, SECRET, Route, walk_of
from tests.walk.visitors import Visitors, rolled_back, with_foreign_rows

# The soak walks PostgreSQL too. The query counts already send a campaign's routes there.
pytestmark = [] if IS_SOAK else pytest.mark.one_pass

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


@pytest.mark.parametrize("area", AREAS)
def test_each_route_admits_only_whom_it_should(db, area):
    walk, twin = walk_of(area, Cast()), walk_of(area, Cast("Elsewhere"))
    own_routes = list(walk.routes)
    # The pages that show every area's doings are where a secret would take a second route.
    table.readers(walk)
    visitors = Visitors(walk.cast, twin.cast)

    faults = [fault for route in walk.routes for fault in _access_faults(route, visitors)]
    for route in walk.routes:
        if route.is_page and (route.in_campaign or route.path.startswith("/display/")):
            faults += _partial_page_faults(route, visitors, walk.cast)
    for route, foreign in zip(own_routes, twin.routes, strict=True):
        faults += _foreign_id_faults(route, foreign, visitors, walk.cast, twin.cast)

    assert not faults, "\n".join(faults)


def test_every_url_and_method_has_an_entry(db):
    listed, samples = set(), {}
    for area in AREAS:
        walk = walk_of(area, Cast())
        visitors = Visitors(walk.cast, Cast("Elsewhere"))
        for route in walk.routes:
            listed.add((route.pattern, route.method))
            samples[route.pattern] = route, visitors.typical(route)

    missing = [pattern for pattern in _patterns(get_resolver()) if pattern not in samples]
    for pattern, (route, visitor) in samples.items():
        for method in METHODS:
            if (pattern, method) not in listed:
                with rolled_back():
                    if visitor.send(replace(route, method=method)).status_code != 405:
                        missing.append(f"{method} {pattern}")

    assert not missing, "\n".join(missing)


def _patterns(resolver, prefix=""):
    for entry in resolver.url_patterns:
        pattern = URLResolver._join_route(prefix, str(entry.pattern))
        yield from _patterns(entry, pattern) if isinstance(entry, URLResolver) else [pattern]


def _access_faults(route, visitors):
    for visitor in visitors.of(route):
        yield from _faults(f"{route.method} {route.path} as {visitor.label}", route, visitor)


def _partial_page_faults(page, visitors, cast):
    """A page's parts, as live updates, a dialog and the answer to a form on it bring them."""
    parts = {
        "live regions": replace(page, headers={"HTTP_DAYBOOK_TOPICS": "*"}),
        "dialog": replace(
            page, headers={"HTTP_HX_REQUEST": "true", "HTTP_HX_TARGET": "dialog-body"}
        ),
    }
    for role in ("ann", "bob"):
        # A member's new name outdates every region.
        rename = path_to("edit-member", cast.campaign.id, getattr(cast, role).id)
        on_page = {"HTTP_HX_CURRENT_URL": f"http://localhost{page.path}"}
        parts["answer"] = Route("POST", rename, MEMBERS, {"name": "Kit"}, headers=on_page)
        for name, route in parts.items():
            where = f"The {name} of {page.path} as {role}"
            yield from _faults(where, route, visitors.browsers[role])


def _faults(where, route, visitor):
    with rolled_back():
        response = visitor.send(route)
        text = response.getvalue().decode(errors="replace")
    if not _is_expected(route, visitor, response):
        yield f"{where}: {response.status_code} {' '.join(text[:200].split())}"
    received = f"{response.headers} {text}"
    for marker, readers in [(SECRET, GMS), (PRIVATE, PLAYER)]:
        if marker in received and visitor.role not in readers and marker not in str(route.body):
            yield f"{where}: leaks {marker}"


def _is_expected(route, visitor, response):
    status = response.status_code
    destination = response.get("Location") or response.get("HX-Redirect", "")
    sent_to_login = destination.startswith("/login/?next=")
    if visitor.label in route.exceptions:
        return status == route.exceptions[visitor.label]
    if visitor.read_only and route.method != "GET":
        return status == 403
    if visitor.role in route.who:
        return status < 400 and not sent_to_login
    if visitor.role == "stranger":
        return status == 401 if route.is_api else sent_to_login
    if route.in_campaign and visitor.role not in MEMBERS:
        return status == (401 if route.is_api and visitor.role == "removed" else 404)
    # An id in a body that the visitor may not see reads as one that doesn't exist.
    return status in (403, 404) or status == 400 and any(with_foreign_rows(route, route))


def _foreign_id_faults(route, foreign, visitors, cast, other_cast):
    if not route.in_campaign:
        return
    attempts = list(with_foreign_rows(route, foreign))
    here, there = (f"/{each.campaign.id}/" for each in (cast, other_cast))
    path = foreign.path.replace(there, here, 1)
    if re.search(r"/\d+/", path.partition(here)[2]) and path != route.path:
        attempts.append(("path", replace(route, path=path)))
    for name, attempt in attempts:
        with rolled_back():
            status = visitors.typical(route).send(attempt).status_code
        if status not in (400, 404):
            yield f"{route.method} {route.path} with another campaign's {name}: {status}"
