import re
import socket
import sqlite3
import stat
import time
from urllib.parse import urlsplit

import pytest
import requests
from django.core import checks
from django.templatetags.static import static

from campaign.links import absolute_url
from campaign.site.addresses import rank_for_phones
from campaign.site.static_files import fingerprint
from tests.support.processes import wait_until
from tests.support.seeding import day_numbers, make_day_due, seed


def test_a_first_start_offers_the_owner_link_and_keeps_its_key_private(installation):
    server = installation.serve()
    link = re.search(r"one-time link: (\S+)", server.log)[1]
    assert link.startswith(server.url)
    assert requests.get(link).status_code == 200
    assert stat.S_IMODE((installation.data_dir / "secret-key").stat().st_mode) == 0o600

    second = installation.run("serve", "--port", urlsplit(server.url).port, check=False)
    assert second.returncode == 1
    assert "is taken" in second.stderr and "Traceback" not in second.stderr


def test_servers_that_start_together_migrate_once_and_their_beat_ends_a_day(each_installation):
    servers = [each_installation.serve(wait=False) for _ in range(2)]
    for server in servers:
        server.wait_until_ready()
    seed(each_installation)
    make_day_due(each_installation)

    wait_until(lambda: day_numbers(each_installation) == [2])
    for server in servers:
        assert server.health().json() == {"database": "ok", "scheduler": "ok"}
        assert "Traceback" not in server.log
    assert not list(each_installation.data_dir.glob("backups/before-migration-*"))


def test_shutdown_waits_for_neither_a_stream_nor_a_stalled_form(installation):
    server = installation.serve()
    cast = seed(installation)
    url = f"{server.url}/c/{cast['campaign']}/stream/"
    with requests.get(url, cookies=cast["cookies"], stream=True) as stream:
        assert stream.headers["Content-Type"] == "text/event-stream"
        address = ("127.0.0.1", urlsplit(server.url).port)
        stalled = [socket.create_connection(address) for _ in range(10)]
        for phone in stalled:
            phone.sendall(b"POST /api/v1/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert server.health().ok

        began = time.monotonic()
        assert server.stop() == 0
        assert time.monotonic() - began < 8
    for phone in stalled:
        phone.close()
    assert "Traceback" not in server.log


def test_a_server_outlives_its_database(installation, postgres):
    installation.environment["DATABASE_URL"] = postgres.new_database()
    server = installation.serve()
    postgres.stop()
    postgres.start()
    assert {server.health().status_code for _ in range(20)} == {200}

    postgres.stop()
    try:
        down = server.health()
    finally:
        postgres.start()
    assert (down.status_code, down.json()["database"]) == (503, "down")
    assert {server.health().status_code for _ in range(20)} == {200}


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
