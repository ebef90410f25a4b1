"""A database that a released version wrote must open whole in every later one.

`released/` holds the demo of each. Add one for a release with new migrations, and change none.
"""
import lzma
from pathlib import Path

import pytest
import requests

from tests.support.archives import content_of
from tests.support.installations import query

RELEASES = sorted(Path(__file__).with_name("released").glob("*.sqlite3.xz"))
SIGN_IN = """
from campaign.models.members import Member
from tests.support.acting import Pages
print(Pages(Member.objects.get(role="owner")).session.session_key)
"""


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.name)
def test_it_is_migrated_and_served_with_nothing_lost(installation, release):
    installation.data_dir.mkdir()
    (installation.data_dir / "daybook.sqlite3").write_bytes(lzma.decompress(release.read_bytes()))
    savings = query(installation, "SELECT savings FROM shop_wallet ORDER BY 1")
    ((events,),) = query(installation, "SELECT COUNT(*) FROM campaign_event")
    ((portraits,),) = query(installation, "SELECT COUNT(*) FROM characters_portrait")

    server = installation.serve()
    cookies = {"sessionid": installation.python(SIGN_IN)}
    assert "Wren Ashdown" in requests.get(f"{server.url}/c/1/dashboard/", cookies=cookies).text
    assert "no breaches" in installation.run("audit").stdout

    installation.run("export", 1, "again.daybook")
    content = content_of((installation.folder / "again.daybook").read_bytes())
    assert (len(content["events"]), len(content["portraits"])) == (events, portraits)
    assert sorted((wallet["savings"],) for wallet in content["wallets"]) == savings
