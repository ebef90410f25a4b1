"""A real server, with little memory and processor time to spare, refuses what is past a limit."""
import gzip
import resource
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from campaign import limits
from tests.support.clients import Client
from tests.support.seeding import query

pytestmark = [pytest.mark.one_pass, pytest.mark.xdist_group("limits")]

SPARE_MEMORY = 300 * limits.MEGABYTE
# For all of these tests together, with the server's start. Past it, the server is killed.
PROCESSOR_SECONDS = 30
MEGABYTE_OF_SPACES = b" " * limits.MEGABYTE


@pytest.fixture(scope="module")
def gm(sqlite_seed, tmp_path_factory):
    with sqlite_seed.copy(tmp_path_factory.mktemp("limits")) as site:
        query(site, "UPDATE campaign_user SET may_create_campaigns = true")
        server = site.serve()
        pid = server.popen.pid
        in_use = int(Path(f"/proc/{pid}/statm").read_text().split()[5]) * resource.getpagesize()
        resource.prlimit(pid, resource.RLIMIT_DATA, (in_use + SPARE_MEMORY,) * 2)
        resource.prlimit(pid, resource.RLIMIT_CPU, (PROCESSOR_SECONDS,) * 2)
        client = Client(server, site.ids)
        client.ids, client.server = site.ids, server
        yield client
        assert server.health().ok


def assert_refused(response, *causes):
    assert 400 <= response.status_code < 500, response.text
    detail = response.json()["detail"].replace(",", "")
    assert all(str(cause) in detail for cause in causes), detail


@pytest.mark.parametrize(
    "path, field, most",
    [
        ("perks/", "name", limits.NAME),
        ("perks/", "description", limits.TEXT),
        ("characters/{wren}/adjust/", "reason", limits.REASON),
    ],
)
def test_the_longest_text(gm, path, field, most):
    path = path.format_map(vars(gm.ids))
    body = {"name": "Luck", "resource": "tokens", "amount": 1}
    gm.write(path, **body | {field: "é" * most})
    assert_refused(gm.send_write(path, body | {field: "é" * (most + 1)}), field, most)


@pytest.mark.parametrize(
    "path, field, most",
    [
        ("items/", "price", limits.AMOUNT),
        ("clocks/", "segments", limits.SEGMENTS),
        ("clocks/", "dc", limits.DC),
        ("wealth-levels/", "level", limits.SMALL_NUMBER),
    ],
)
def test_the_largest_number(gm, path, field, most):
    body = {"name": "Crown", "vendor": gm.ids.merchant, "title": "Vault", "segments": 4, "dc": 9}
    body["income"] = 1
    gm.write(path, **body | {field: most})
    assert_refused(gm.send_write(path, body | {field: most + 1}), field, most)


def test_a_balance_stops_at_the_largest_amount(gm):
    path, gift = f"characters/{gm.ids.wren}/adjust/", {"resource": "savings", "reason": "Hoard"}
    gm.write(path, amount=limits.AMOUNT, **gift)
    assert_refused(gm.send_write(path, gift | {"amount": 1}), "savings", limits.AMOUNT)


@pytest.mark.parametrize("count", [limits.ROLLERS + 1, 100_000])
def test_too_many_rollers(gm, count):
    body = {"ability": "strength", "rollers": [{"character": gm.ids.wren}] * count}
    assert_refused(gm.send_write("rolls/", body), "rollers", limits.ROLLERS)


def test_a_list_of_half_a_million_ids(gm):
    body = {"name": "The Horde", "characters": [gm.ids.wren] * 500_000}
    assert_refused(gm.send_write("parties/", body), "characters", limits.LIST)


def workbook_that_unpacks_to(megabytes):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as workbook:
        with workbook.open("xl/sharedStrings.xml", "w") as part:
            part.writelines([MEGABYTE_OF_SPACES] * megabytes)
    return file.getvalue()


def blank_picture(*size):
    Image.new("1", size).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: MEGABYTE_OF_SPACES * 10 + b" ", "10 MB"),
        (lambda: workbook_that_unpacks_to(400), "when unpacked"),
        (lambda: b"Vendor,Name,Price\n" + b"a,b,1\n" * 1_700_000, "50000 rows"),
    ],
)
def test_too_large_a_spreadsheet(gm, make, cause):
    assert_refused(gm.post(f"{gm.root}spreadsheets/items/import/", files={"file": make()}), cause)


@pytest.mark.parametrize(
    "make, cause",
    [
        (lambda: MEGABYTE_OF_SPACES * 10 + b" ", "10 MB"),
        (lambda: blank_picture(7_100, 7_100), "50 megapixels"),
        (lambda: blank_picture(20_000, 20_000), "50 megapixels"),
    ],
)
def test_too_large_a_portrait(gm, make, cause):
    url = f"{gm.root}characters/{gm.ids.wren}/portrait/"
    assert_refused(gm.post(url, files={"portrait": make()}), cause)


def test_an_archive_that_unpacks_to_5_gigabytes(gm):
    archive = gm.get(f"{gm.root}archive/").content + gzip.compress(MEGABYTE_OF_SPACES) * 5_000
    token = "t" * 64
    response = gm.post(
        f"{gm.server.url}/campaigns/import/",
        files={"archive": archive},
        cookies=gm.ids.cookies | {"csrftoken": token},
        headers={"X-CSRFToken": token, "HX-Request": "true"},
    )
    assert_refused(response, "500 MB")
