"""Every page and dialog in the walk, at both sizes and in both themes."""
from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from campaign.pages.errors import server_error
from tests.browser.every_page.inspection import equip, faults_of, lengthen_names
from tests.support.acting import Pages
from tests.support.cast import Cast
from tests.support.programs import sign_in
from tests.walk.routes import AREAS, GMS, PLAYER, walk_of
from tests.walk.visitors import Visitors, rolled_back

LEAST_PRIVILEGED_FIRST = ("stranger", "ann", "bob", "gm", "owner", "site owner")
# These show a GM much that a player never sees.
TWO_FACED = {"sheet", "clocks", "clock", "shop", "roster", "members", "check", "history"}
# Swagger UI draws this one, so once it has, it is only watched for errors and other hosts.
BORROWED = {"api-docs": ".opblock-tag"}
DIALOG_LINKS = "a[aria-haspopup=dialog]"


@pytest.mark.parametrize("area", AREAS)
def test_every_page_and_dialog_suits_everybody(new_page, area):
    cast = Cast()
    # Twice, since events keep the names of their time, and the walk adds rows of its own.
    lengthen_names()
    walk = walk_of(area, cast)
    lengthen_names()
    visitors = Visitors(cast, Cast("Elsewhere")).browsers
    routes = [route for route in walk.routes if _is_page(route, visitors)]
    if any(route.in_campaign for route in routes):
        # The area's panels, and many of the links to its dialogs, are on these two.
        walk.get("sheet", cast.wren, who=PLAYER)
        walk.get("dashboard", who=GMS)
        routes = walk.routes[-2:] + routes
    unopened = {_view(route.path) for route in routes}

    pages, faults = {}, []
    visits = dict.fromkeys((role, route.path) for route in routes for role in _roles(route))
    for role, path in visits:
        # Seen in a dialog, which holds all that its page does.
        if _view(path) not in unopened:
            continue
        if role not in pages:
            pages[role] = sign_in(equip(new_page()), visitors[role].client)
        assert pages[role].goto(path).ok, path
        if _view(path) in BORROWED:
            pages[role].wait_for_selector(BORROWED[_view(path)])
            continue
        faults += [f"{path} as {role}: {fault}" for fault in faults_of(pages[role])]
        faults += _dialog_faults(pages[role], unopened)

    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("status, name", [(403, "settings"), (404, "sheet")])
def test_the_pages_that_refuse_suit_everybody(new_page, cast, status, name):
    ann = Pages(cast.ann)
    page = sign_in(equip(new_page()), ann)

    assert page.goto(ann.url(name, *[10**6] * (status == 404))).status == status
    assert faults_of(page) == []


def test_the_page_for_a_crash_suits_everybody(new_page, rf):
    html = server_error(rf.get("/")).content.decode()
    page = equip(new_page())
    page.route("**/crash/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto("/crash/")

    assert page.inner_text(".huge") == "500"
    assert faults_of(page) == []


def test_the_probes_find_what_they_look_for(new_page):
    page = equip(new_page())
    page.goto("/login/")
    page.eval_on_selector("main", "main => main.innerHTML += '<p><a href=/>Go</a></p><img>'")
    page.eval_on_selector("h1", "h1 => h1.style.width = '500px'")

    overflow, target, violation = faults_of(page)

    assert overflow.startswith("scrolls sideways")
    assert "Go is" in target
    assert violation.startswith("image-alt")


def _view(path):
    return resolve(urlsplit(path).path).url_name


def _roles(route):
    admitted = [r for r in LEAST_PRIVILEGED_FIRST if r in route.who and r not in route.exceptions]
    return admitted[:1] + ["gm"] * (_view(route.path) in TWO_FACED)


def _is_page(route, visitors):
    """Not a redirect, a download, a stream or a part of a page."""
    if route.method != "GET" or route.is_api or not _roles(route):
        return False
    with rolled_back():
        response = visitors[_roles(route)[0]].send(route)
        return response.getvalue().lstrip().lower().startswith(b"<!doctype html>")


def _dialog_faults(page, unopened):
    """Opens each of the dialogs from the first page that links to it."""
    for href in page.eval_on_selector_all(
        DIALOG_LINKS, "all => all.map(a => a.attributes.href.value)"
    ):
        if _view(href) in unopened:
            unopened.remove(_view(href))
            page.dispatch_event(f'{DIALOG_LINKS}[href="{href}"]', "click")
            page.wait_for_selector("dialog[open] h1")
            yield from (f"the dialog {href}: {fault}" for fault in faults_of(page))
            page.keyboard.press("Escape")
            page.wait_for_selector("dialog h1", state="detached")
