"""Fixtures that run real programs on loopback."""
import os
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection

from tests.support.acting import Pages
from tests.support.backends import running_postgres, running_redis
from tests.support.installations import Installation
from tests.support.processes import find_chromium, wait_until
from tests.support.seeding import Seed

PHONE = {"width": 360, "height": 760}
LAPTOP = {"width": 1366, "height": 850}


@pytest.fixture(scope="session")
def postgres():
    """A cluster for `new_database()`. A test that stops it must start it again."""
    with running_postgres() as server:
        yield server


@pytest.fixture
def redis():
    with running_redis() as server:
        yield server


@pytest.fixture
def installation(tmp_path):
    """Daybook on an empty data folder of its own, with nothing started yet."""
    with Installation(tmp_path / "installation") as installation:
        yield installation


@pytest.fixture(scope="session")
def sqlite_seed(tmp_path_factory):
    return Seed(tmp_path_factory.mktemp("seed"))


@pytest.fixture(scope="session")
def postgresql_seed(tmp_path_factory, postgres):
    return Seed(tmp_path_factory.mktemp("seed"), postgres)


@pytest.fixture
def seeded(request, tmp_path):
    """An installation that holds campaigns. On SQLite, unless it is given "postgresql"."""
    seed = request.getfixturevalue(f"{getattr(request, 'param', 'sqlite')}_seed")
    with seed.copy(tmp_path / "seeded") as site:
        yield site


@pytest.fixture
def scaled(postgresql_seed, redis, tmp_path):
    """`seeded`, on PostgreSQL and Redis."""
    with postgresql_seed.copy(tmp_path / "scaled", REDIS_URL=redis.url) as site:
        yield site


@pytest.fixture(scope="session")
def shared_server(django_db_setup, tmp_path_factory):
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        database_url = f"sqlite:///{name}"
    else:
        database_url = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
    with Installation(
        tmp_path_factory.mktemp("server"),
        DATABASE_URL=database_url,
        DAYBOOK_DATA_DIR=settings.DATA_DIR,
        DAYBOOK_PRIVATE_WEBHOOKS=1,
        DJANGO_SETTINGS_MODULE="tests.server_settings",
    ) as installation:
        yield installation.serve()


@pytest.fixture
def server_url(shared_server, transactional_db):
    """`daybook serve` on the tests' database, with no beat."""
    logged = len(shared_server.log)
    yield shared_server.url
    # Shown if the test failed.
    print(shared_server.log[logged:], end="")
    if connection.vendor == "postgresql":
        # A request that outlives its browser could deadlock with the emptying of the tables.
        wait_until(_has_been_quiet)


def _has_been_quiet():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
            " AND (state <> 'idle' OR state_change > clock_timestamp() - interval '80 ms')"
        )
        return cursor.fetchone() is None


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    program = find_chromium()
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium, server_url):
    """`new_page()`: a blank page in a browser of its own, with nobody signed in.

    The test fails if the page meets an error or calls another host.
    """
    contexts, faults = [], []

    def new_page(viewport=LAPTOP, **options):
        context = chromium.new_context(viewport=viewport, base_url=server_url, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("page", lambda page: _watch(page, server_url, faults))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_page(new_page):
    """`open_page(member, "sheet", character)`: a signed-in `new_page`, on that page."""

    def open_page(member, name, *rows, **options):
        pages = Pages(member)
        page = sign_in(new_page(**options), pages)
        page.goto(pages.url(name, *rows))
        page.wait_for_selector("body[data-live=on]")
        return page

    return open_page


def sign_in(page, client):
    """Give the page the session of one of Django's test clients, if that has one."""
    if session := client.cookies.get(settings.SESSION_COOKIE_NAME):
        cookie = {"name": session.key, "value": session.value, "domain": "127.0.0.1", "path": "/"}
        page.context.add_cookies([cookie])
    return page


def _watch(page, server_url, faults):
    def on_console(message):
        if message.type == "error" and not _is_expected(message):
            faults.append(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith((f"{server_url}/", "data:", "blob:")):
            faults.append(f"A request to {request.url}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", on_request)


def _is_expected(message):
    text, source = message.text, message.location["url"]
    if "with a status of 4" in text:
        # A refusal, unless it is one of our own files that is missing.
        return "/static/" not in source
    if "inline style" in text:
        # Playwright's screenshots add a style sheet, from a script that has no address.
        return not source
    # htmx's own report of a refusal, and a connection that the test has cut.
    return any(
        sign in text
        for sign in ("Status Error Code 4", "net::ERR_", "htmx:sendError", "htmx:afterRequest")
    )
