"""Archives and spreadsheets."""
import csv
from io import BytesIO, StringIO

from openpyxl import Workbook
from urllib3 import encode_multipart_formdata

from tests.benchmarks.callers import Person
from tests.benchmarks.figures import Table, judged
from tests.benchmarks.usage import run_watched, wait_until_idle
from tests.support.installations import query

MOST_MEGABYTES = 300
ROWS, MOST_SECONDS = 10_000, 5
LINES = "SELECT COUNT(*) FROM shop_walletline"


def archive(bench):
    with bench.copy("old") as site:
        file, ((lines,),) = site.folder / "old.daybook", query(site, LINES)
        results = {
            "export": run_watched(site, "export", site.demo["campaign"], file),
            "import": run_watched(site, "import", file, "--owner", site.demo["gm"]["username"]),
        }
        assert query(site, LINES) == [(2 * lines,)]
    target = (
        f"200 characters and ten years make {lines:,} wallet lines, and an archive of"
        f" {file.stat().st_size / 1e6:.0f} MB. Target: under 300 MB of memory."
    )
    table = Table("The archive", target, "", "s", "Peak, MB")
    for verb, (seconds, peak) in results.items():
        table.add(
            f"`daybook {verb}`", f"{seconds:.1f}", judged(f"{peak:.0f}", peak < MOST_MEGABYTES)
        )
    yield table


def spreadsheets(bench):
    target = f"{ROWS:,} new rows, uploaded to the API. Target: 5 s for the import."
    table = Table("Spreadsheets", target, "", "Preview, s", "Import, s", "Export, s")
    with bench.copy("small") as site:
        server = site.serve()
        wait_until_idle(server)
        gm = Person(server.url, site.demo, token=site.demo["gm"]["token"]).api
        for sheet, rows, encode, suffix in [
            ("roster", _roster, _as_csv, "csv"),
            ("roster", _roster, _as_xlsx, "xlsx"),
            ("items", _items, _as_csv, "csv"),
        ]:
            upload = {"file": (f"{sheet}.{suffix}", encode(rows(suffix)))}
            body, kind = encode_multipart_formdata(upload)
            preview, imported = (
                gm.send("POST", path, f'"added":{ROWS}', body, {"Content-Type": kind}).seconds
                for path in (f"spreadsheets/{sheet}/preview/", f"spreadsheets/{sheet}/import/")
            )
            mark = "xl/worksheets" if suffix == "xlsx" else f"Newcomer csv {ROWS - 1}"
            exported = gm.get(f"spreadsheets/{sheet}/export/?format={suffix}", mark).seconds
            import_time = judged(f"{imported:.1f}", imported <= MOST_SECONDS)
            table.add(f"`{sheet}.{suffix}`", f"{preview:.1f}", import_time, f"{exported:.1f}")
    yield table


def _roster(batch):
    yield ["Name", "Core Focus", "Strength", "Dexterity", "Advancement", "Skills", "Savings"]
    for n in range(ROWS):
        yield [f"Newcomer {batch} {n}", "Body", 1 + n % 3, 2, 3, "Wayfaring", f"{n % 90}s"]


def _items(batch):
    yield ["Vendor", "Name", "Category", "Price", "Description"]
    for n in range(ROWS):
        yield ["Mother Quill's", f"Newcomer {batch} {n}", f"Shelf {n % 40}", f"{n % 90}s", "Sound."]


def _as_csv(rows):
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _as_xlsx(rows):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()
