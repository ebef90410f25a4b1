"""Files as people save them, and files that can't be read."""
import datetime
import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.xml.constants import SHARED_STRINGS

from campaign import limits
from campaign.refusals import Refusal
from campaign.site.spreadsheets.importing import SPREADSHEETS
from campaign.site.spreadsheets.reading import read_file
from tests.site.spreadsheets.sending import export, preview, problems, workbook
from tests.support.acting import refused

CLEAN = "Vendor,Name,Price,Craft time\nThe Smith,Épée,1200,3 days\nThe Smith,Hook,250,4 hours\n"
HEADINGS = ["Vendor", "Name", "Price", "Craft time"]
ROWS = [["The Smith", "Épée", 1200.0, "3 days"], ["The Smith", "Hook", "2g 5s", "4h"]]
SAVED_OTHERWISE = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "big-endian": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "separate accents": CLEAN.replace("É", "E\u0301"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";").replace("1200", "1,200"),
    "titles and gaps": "Our shop\nPrice, list\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
    "stray spaces": CLEAN.replace(",", " ,\xa0").replace("The ", " the  "),
    "trailing separators": CLEAN.replace("s\n", "s,\n"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "full-width": CLEAN.replace("1200", "１２００").replace("The", "Ｔｈｅ"),
    "scientific": CLEAN.replace("1200", "1.200E+03"),
    "repeated headings": CLEAN + CLEAN.splitlines()[0],
    "other headings": 'craft_time,Weight,COST,Item,shop\n3d,2,"1,200",Épée,The Smith\n'
    "4h,1,2g 5s,Hook,The Smith",
    "units in headings": "Vendor,Name,Price (gold),Craft time (days)\nThe Smith,Épée,12,3\n"
    "The Smith,Hook,2g 5s,4h",
    "API names": "vendor,name,price,craft_days,craft_hours\nThe Smith,Épée,1 200.00,3,\n"
    "The Smith,Hook,250,,4",
    "workbook": workbook(Notes=[["Buy milk"]], Shop=[["Our shop"], [], HEADINGS, *ROWS]),
    "named worksheet": workbook(Old=[HEADINGS], **{"Shop items": [HEADINGS, *ROWS]}),
}


def repacked(content, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
            for name in old.namelist():
                new.writestr(name, change(old.read(name)) if "sheet2" in name else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_the_way_that_a_file_was_saved_changes_nothing(cast, way):
    plan = preview(cast, "items", SAVED_OTHERWISE[way])

    assert plan.problems == []
    assert [(each.name, [d.after for d in each.differences]) for each in plan.changes] == [
        ("Épée", ["The Smith", "12g", "3 days"]),
        ("Hook", ["The Smith", "2g 5s", "4 hours"]),
    ]


@given(st.text(st.characters(min_codepoint=0x21, blacklist_categories=["Cs"]), min_size=1))
def test_utf_8_is_never_taken_for_a_code_page(text):
    assert read_file(io.BytesIO(f"Name {text}".encode()), "cp1252").notes == ()


def test_a_code_page_is_named_and_can_be_chosen(cast):
    content = "Name\nВасилиса".encode("cp1251")

    assert "Western European" in preview(cast, "roster", content).notes[0]
    assert preview(cast, "roster", content, code_page="cp1251").changes[0].name == "Василиса"


def test_a_pasted_column_keeps_its_commas(cast):
    assert preview(cast, "roster", "Name\nOsric, the Bold").changes[0].name == "Osric, the Bold"


@pytest.mark.parametrize("row", ["The Chandler,Keg,1,200,5", "The Chandler,Keg,1,200,"])
def test_a_number_split_by_its_comma_is_not_read(cast, row):
    found = problems(cast, "items", f"Vendor,Name,Price,Stock\n{row}")

    assert "more cells" in found["Row 2"]


def test_workbook_cells_that_hold_no_plain_value_are_named(cast):
    prices = ["=1+1", "#REF!", datetime.date(2022, 1, 2), 1.5]
    rows = [["The Chandler", f"Keg {place}", price] for place, price in enumerate(prices)]

    found = problems(cast, "items", workbook(Shop=[HEADINGS, *rows]))

    for cell, cause in {"C2": "formula", "C3": "#REF!", "C4": "date", "C5": "“1.5”"}.items():
        assert cause in found[cell]


def test_a_formula_gives_its_saved_result(cast):
    content = workbook(Wealth=[["Level", "Income"], [7, 5], [8, "=B2*4"]])
    saved = repacked(content, lambda xml: xml.replace(b"</f><v />", b"</f><v>20</v>"))

    assert [each.after["income"] for each in preview(cast, "wealth", saved).changes] == [5, 20]


def test_shared_and_styled_text_is_read_as_excel_saves_it(cast):
    namespace = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    parts = {
        "xl/sharedStrings.xml": f"<sst {namespace}><si><t>Name</t></si><si><r><t>山</t></r>"
        '<r><t>田</t></r><rPh sb="0" eb="2"><t>ヤマダ</t></rPh></si></sst>',
        "xl/worksheets/sheet1.xml": f'<worksheet {namespace}><sheetData><row r="3">'
        '<c r="B3" t="s"><v>0</v></c></row><row><c/><c t="s"><v>1</v></c></row>'
        "</sheetData></worksheet>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook())) as empty, zipfile.ZipFile(file, "w") as filled:
        contents = {name: empty.read(name).decode() for name in empty.namelist()} | parts
        entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/>'
        for name, xml in contents.items():
            filled.writestr(name, xml.replace("</Types>", f"{entry}</Types>"))

    changes = preview(cast, "roster", file.getvalue()).changes

    assert [(each.row, each.name) for each in changes] == [(4, "山田")]


UNREADABLE = {
    "no cells": b"\n\n",
    "NUL bytes": CLEAN.encode() + b"\0",
    "isn't text": b"\x89PNG\x81\x8d",
    "old XLS": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "damaged": SAVED_OTHERWISE["workbook"][:-200],
    "isn't an XLSX": repacked(SAVED_OTHERWISE["workbook"], lambda xml: xml[:-150]),
    "damaged, or": repacked(SAVED_OTHERWISE["workbook"], lambda xml: b"<!DOCTYPE a []>" + xml),
    "Row 2 has a cell": CLEAN.replace("Épée", '"Épée'),
    "No row has the headings": "Rope,20",
    "row 1 have no Price": "Vendor,Name\nThe Smith,Hook",
    "C1 and D1 both": "Vendor,Name,Price,Cost",
    "“Old” and “New”": workbook(Old=[HEADINGS], New=[HEADINGS]),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_is_refused_with_the_cause(cast, cause):
    with refused("unreadable_spreadsheet") as caught:
        preview(cast, "items", UNREADABLE[cause])
    assert cause in caught.value.message


def test_oversized_files_are_refused(cast):
    padding = b" " * limits.SPREADSHEET_BYTES
    for cause, content in {
        "over 10 MB.": CLEAN.encode() + padding,
        "when unpacked": repacked(SAVED_OTHERWISE["workbook"], lambda xml: xml + padding),
        "50,000 rows": "Vendor,Name,Price\n" + "a,b,1\n" * (limits.SPREADSHEET_ROWS + 1),
    }.items():
        with refused("too_large") as caught:
            preview(cast, "items", content)
        assert cause in caught.value.message


@pytest.mark.parametrize("slug", SPREADSHEETS)
def test_any_damage_gives_a_plan_or_a_refusal(cast, slug):
    files = [export(cast, slug, format) for format in ("csv", "xlsx")]
    junk = st.binary(max_size=6) | st.text('",;\n\r\t-.019 :(', max_size=6).map(str.encode)

    @given(st.sampled_from(files), st.floats(0, 1), st.integers(0, 12), junk)
    def damage(content, where, length, patch):
        start = int(where * len(content))
        with suppress(Refusal):
            plan = preview(cast, slug, content[:start] + patch + content[start + length :])
            assert all(each.row > 1 and each.message for each in plan.problems)

    damage()
