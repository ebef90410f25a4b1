import re
import socket
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import requests
from django.core import checks
from django.core.management import CommandError
from django.templatetags.static import static
from ifaddr import IP, Adapter

from campaign.links import absolute_url
from campaign.site.addresses import Addresses, listen, rank_for_phones
from campaign.site.server import THREADS
from campaign.site.static_files import fingerprint
from tests.support.processes import wait_until
from tests.support.seeding import day_of, make_days_due


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_servers_that_start_together_migrate_once_and_offer_the_owners_link(
    installation, request, database
):
    if database == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
        installation.environment["DATABASE_URL"] = url
    one, other = (installation.serve(wait=False) for _ in range(2))
    for server in (one, other):
        server.wait_until_ready()
        assert "Traceback" not in server.log

    link = re.search(r"one-time link: (\S+)", one.log)[1]
    assert requests.get(link).status_code == 200
    assert link.replace(one.url, other.url) in other.log
    assert stat.S_IMODE((installation.data_dir / "secret-key").stat().st_mode) == 0o600
    assert not list(installation.data_dir.glob("backups/before-migration-*"))


def test_the_embedded_beat_ends_a_day_and_shutdown_waits_for_nobody(seeded):
    ids = seeded.ids
    today = make_days_due(seeded, ids.unvisited)
    server = seeded.serve()
    wait_until(lambda: server.health().json() == {"database": "ok", "scheduler": "ok"})
    assert day_of(seeded, ids.unvisited) == today

    address = ("127.0.0.1", urlsplit(server.url).port)
    with ExitStack() as phones:
        url = f"{server.url}/c/{ids.campaign}/stream/"
        stream = phones.enter_context(requests.get(url, cookies=ids.cookies, stream=True))
        assert stream.headers["Content-Type"] == "text/event-stream"
        for _ in range(THREADS + 1):
            phone = phones.enter_context(socket.create_connection(address))
            phone.sendall(b"POST /login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert server.health().ok
        assert server.stop() == 0
    assert "Traceback" not in server.log


def test_a_port_that_is_taken_is_refused_with_advice():
    with listen("127.0.0.1", 0) as first, pytest.raises(CommandError, match="is taken"):
        listen(*first.getsockname())


def test_a_restart_of_postgresql_fails_no_later_request(scaled, postgres):
    server = scaled.serve()
    with ThreadPoolExecutor(THREADS) as threads:

        def statuses():
            return set(threads.map(lambda _: server.health().status_code, range(3 * THREADS)))

        assert statuses() == {200}
        postgres.stop()
        postgres.start()
        assert statuses() == {200}


def test_listening_everywhere_names_the_addresses_for_phones(monkeypatch):
    found = [Adapter("wifi", "wifi", [IP(ip, 24, "wifi") for ip in ("127.0.0.1", "192.168.1.20")])]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))

    addresses = Addresses.of("0.0.0.0", listener)

    assert addresses.own_url == "http://127.0.0.1:8000"
    assert addresses.lan_urls == ["http://192.168.1.20:8000"]
    assert "192.168.1.20" in addresses.host_names


def test_the_likeliest_address_for_phones_comes_first():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.20"]
    assert rank_for_phones(found) == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


@pytest.mark.parametrize(
    ("public", "lan", "host", "expected"),
    [
        ("", "", "localhost:8000", "http://localhost:8000"),
        ("", "http://192.168.1.20:8000", "127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("", "http://192.168.1.20:8000", "laptop.local:8000", "http://laptop.local:8000"),
        ("https://example.org", "http://192.168.1.20:8000", "localhost", "https://example.org"),
    ],
)
def test_a_shared_link_opens_on_other_devices(rf, settings, public, lan, host, expected):
    settings.PUBLIC_URL, settings.LAN_URL, settings.ALLOWED_HOSTS = public, lan, ["*"]
    assert absolute_url(rf.get("/", HTTP_HOST=host), "/join/") == f"{expected}/join/"


def test_static_files_are_kept_under_a_name_that_follows_their_content(client, db, tmp_path):
    response = client.get(static("css/base.css"))
    assert "max-age=31536000" in response["Cache-Control"]
    assert re.fullmatch(r"/static/\w{10}/css/base.css", static("css/base.css"))

    (tmp_path / "base.css").write_text("old")
    before = fingerprint(tmp_path)
    (tmp_path / "base.css").write_text("new")
    assert fingerprint(tmp_path) != before


def test_an_old_sqlite_is_refused(monkeypatch):
    import campaign.site.sqlite.base  # noqa: F401

    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "daybook.E001" in [message.id for message in checks.run_checks()]
