import re

import requests

from tests.support.clients import Client
from tests.support.installations import query


def test_failures_are_logged_without_their_secrets(seeded):
    server = seeded.serve()
    link, key = re.search(r"one-time link: (\S+key=(\S+))", server.log).groups()
    gm = Client(server, seeded.ids)
    invite = gm.write("invites/")["link"]
    banner = len(server.log)

    assert requests.post(link).status_code == 403
    assert requests.post(invite).status_code == 403
    query(seeded, "ALTER TABLE campaign_user RENAME TO lost_users")
    query(seeded, "ALTER TABLE campaign_campaign RENAME TO lost_campaigns")
    assert requests.get(link).status_code == 500
    assert requests.get(invite).status_code == 500
    assert gm.send_write("purchases/", {}).status_code == 500

    log = server.log[banner:]
    assert f"Internal Server Error: /api/v1/campaigns/{seeded.ids.campaign}/purchases/" in log
    assert "no such table: campaign_user" in log and "CSRF" in log
    invite_secret = max(re.split("[/=]", invite.removeprefix(server.url)), key=len)
    assert [secret for secret in (key, invite_secret, seeded.ids.gm_token) if secret in log] == []
