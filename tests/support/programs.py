"""Fixtures that run real programs on loopback."""
import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
import requests
from django.conf import settings
from django.db import connection

from tests.support.acting import Pages

PHONE = {"width": 360, "height": 760}
LAPTOP = {"width": 1366, "height": 850}


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@pytest.fixture(scope="session")
def server_url(django_db_setup):
    """`daybook serve` on the tests' database. Use it with `transactional_db`."""
    port = free_port()
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "campaign.site.settings",
        "DAYBOOK_DATA_DIR": str(settings.DATA_DIR),
    }
    (settings.DATA_DIR / "daybook.sqlite3").symlink_to(connection.settings_dict["NAME"])
    command = [sys.executable, "manage.py", "serve", "--port", str(port)]
    with subprocess.Popen(command, env=environment) as process:
        url = f"http://127.0.0.1:{port}"
        for _ in range(600):
            try:
                requests.get(f"{url}/static/icon.svg")
                break
            except requests.ConnectionError:
                time.sleep(0.1)
        yield url
        process.terminate()


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def open_page(transactional_db, server_url, chromium):
    """`open_page(member, "sheet", character)`: a signed-in browser of its own, on that page."""
    contexts = []

    def open_page(member, name, *rows, viewport=LAPTOP, **options):
        pages = Pages(member)
        context = chromium.new_context(viewport=viewport, base_url=server_url, **options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        session = pages.cookies[settings.SESSION_COOKIE_NAME]
        context.add_cookies([{"name": session.key, "value": session.value, "url": server_url}])
        page = context.new_page()
        page.goto(pages.url(name, *rows))
        page.wait_for_selector("body[data-live=on]")
        return page

    yield open_page
    for context in contexts:
        context.close()
