import re
import sqlite3
from contextlib import closing

import requests

from tests.support.seeding import seed


def test_failures_are_logged_without_their_secrets(installation):
    server = installation.serve()
    link = re.search(r"one-time link: (\S+)", server.log)[1]
    secret = max(link.removeprefix(server.url).split("/"), key=len)
    cast = seed(installation)
    banner = len(server.log)

    assert requests.post(link).status_code == 403
    assert requests.get(f"{link}mistyped/").status_code == 404
    with closing(sqlite3.connect(installation.data_dir / "daybook.sqlite3")) as database:
        database.execute("ALTER TABLE campaign_user RENAME TO lost_users")
        database.execute("ALTER TABLE campaign_member RENAME TO lost_members")
    assert requests.get(link).status_code == 500
    purchases = f"/api/v1/campaigns/{cast['campaign']}/purchases/"
    bearer = {"Authorization": f"Bearer {cast['token']}"}
    assert requests.get(server.url + purchases, headers=bearer).status_code == 500

    log = server.log[banner:]
    assert f"Internal Server Error: {purchases}" in log
    assert "no such table: campaign_user" in log and "CSRF" in log
    assert secret not in log and cast["token"] not in log
