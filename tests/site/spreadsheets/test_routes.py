"""The pages, the API, and the downloads of history."""
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models.events import Event
from campaign.site.spreadsheets import histories
from campaign.site.spreadsheets.importing import SPREADSHEETS
from shop.services.adjustments import adjust_savings
from tests.site.spreadsheets.sending import bring_in, records
from tests.support.acting import Api, Pages, act, fresh, viewer_of

CELLS = "Vendor\tName\tPrice\nThe Chandler\tRope\t3s\nThe Chandler\t<b>Wax</b>\t1"


@pytest.mark.parametrize("slug", SPREADSHEETS)
def test_a_template_is_a_sheet_with_nothing_to_import(cast, slug):
    pages = Pages(cast.gm)
    template = pages.get(pages.url("spreadsheet-template", slug), {"format": "xlsx"}).getvalue()

    plan = bring_in(cast, slug, template)

    assert (plan.changes, plan.notes) == ([], [])


def test_a_preview_shows_changes_as_text_and_makes_none(cast):
    html = Pages(cast.gm).submit("preview-spreadsheet", "items", cells=CELLS).content.decode()

    assert "<del>2s</del> → 3s" in html and "&lt;b&gt;Wax" in html
    assert fresh(cast.rope).price == 20


def test_without_scripts_the_preview_keeps_the_cells(cast):
    pages = Pages(cast.gm)

    html = pages.post(pages.url("preview-spreadsheet", "items"), {"cells": CELLS}).content.decode()

    assert "The Chandler\tRope\t3s" in html and "Import 2 changes" in html


@pytest.mark.parametrize(
    "sent, cause",
    [
        ({}, "Choose a file or paste cells"),
        ({"file": SimpleUploadedFile("empty.csv", b"")}, "file is empty"),
        ({"cells": "Name\0"}, "Null characters"),
    ],
)
def test_a_broken_upload_is_explained(cast, sent, cause):
    assert cause in Pages(cast.gm).submit("preview-spreadsheet", "items", **sent).content.decode()


def test_a_sheet_follows_its_rules(cast):
    cast.configure(token_rules=False)

    assert "Shop items" not in Pages(cast.gm).read("spreadsheets")
    assert (
        Api(cast.gm).post("spreadsheets/items/import/", cells=CELLS).json()["code"] == "rules_off"
    )


def test_the_api_previews_and_imports_once(cast):
    api = Api(cast.gm)
    preview = api.post("spreadsheets/items/preview/", cells=CELLS).json()

    def upload(cells):
        body = {"file": SimpleUploadedFile("a.tsv", cells.encode()), "digest": preview["digest"]}
        path = f"{api.root}spreadsheets/items/import/"
        return api.client.post(path, body, HTTP_IDEMPOTENCY_KEY="once")

    assert preview["changes"][0]["differences"] == [
        {"column": "Price", "before": "2s", "after": "3s"}
    ]
    for _ in range(2):
        assert upload(CELLS).json() == {"added": 1, "changed": 1, "unchanged": 0, "notes": []}
    assert upload(f"{CELLS}0").status_code == 422
    event = Event.objects.get(type="spreadsheet.imported")
    assert event.text_for(viewer_of(cast.gm)) == "Shop items: a spreadsheet added 1 and changed 1."


def test_the_api_lists_bad_cells(cast):
    api, cells = Api(cast.gm), "Level,Income\n1,"

    assert api.post("spreadsheets/wealth/preview/", cells=cells).json()["problems"] == [
        {"row": 2, "cell": "B2", "column": "Income", "message": "This can't be empty."}
    ]
    refusal = api.post("spreadsheets/wealth/import/", cells=cells)
    assert (refusal.status_code, list(refusal.json()["errors"])) == (400, ["B2"])
    assert api.get("spreadsheets/wealth/export/?format=pdf").status_code == 400
    assert api.get("spreadsheets/spells/export/").status_code == 404


def test_the_log_holds_what_its_reader_may_see_across_batches(cast, monkeypatch):
    monkeypatch.setattr(histories, "BATCH", 2)
    act(cast.gm, adjust_savings, character=cast.wren, amount=30, reason="A bribe")

    for member in (cast.gm, cast.ann, cast.bob):
        rows = records(Api(member).get("events/export/").getvalue())
        visible = Event.visible_to(viewer_of(member)).order_by("number")
        assert [int(row["Number"]) for row in rows] == [event.number for event in visible]
        assert ("A bribe" in str(rows)) == (member != cast.bob)


def test_the_log_follows_the_history_filter(cast):
    cast.end_day()
    pages = Pages(cast.gm)

    rows = records(pages.get(pages.url("export-log"), {"day": 2}).getvalue())

    assert {row["Day"] for row in rows} == {"2"}


def test_a_statement_adds_up(cast):
    for amount in (250, -30):
        act(cast.gm, adjust_savings, character=cast.wren, amount=amount, reason="Dice")
    pages = Pages(cast.ann)

    response = pages.get(pages.url("export-statement", cast.wren))

    assert response["Content-Disposition"].endswith("wren-statement.csv")
    rows = [(r["Balance of"], r["Change"], r["Balance"]) for r in records(response.getvalue())]
    assert rows == [
        ("Income for today", "100", "100"),
        ("Savings", "250", "250"),
        ("Savings", "-30", "220"),
    ]
