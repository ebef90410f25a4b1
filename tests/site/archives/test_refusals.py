"""A bad file is refused with the reason, and leaves nothing behind."""
import gzip
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign import limits
from campaign.site.archive.tables import present_version
from tests.support.acting import Pages, refused
from tests.support.archives import (
    archive_of,
    content_of,
    imported,
    new_founder,
    packed,
    row_counts,
    unpacked,
)

ARCHIVE = (Path(__file__).parent / f"version-{present_version()}.daybook").read_bytes()
LINES = gzip.decompress(ARCHIVE).splitlines(keepends=True)


def picture(kind, size):
    file = BytesIO()
    Image.new("RGB", (size, size)).save(file, kind)
    return b64encode(file.getvalue()).decode()


def nested(depth):
    return [nested(depth - 1)] if depth else []


def reason_for(archive, code="archive_damaged"):
    founder = new_founder()
    before = row_counts()
    with refused(code) as caught:
        imported(archive, founder)
    assert row_counts() == before
    return caught.value.message


def of_lines(*lines):
    return gzip.compress(b"".join(lines))


FILES = {
    "empty": (b"", "unknown", "isn't a Daybook archive"),
    "a spreadsheet": (b"name,price\nRope,20\n", "unknown", "isn't a Daybook archive"),
    "other JSON": (of_lines(b'{"format": "other", "version": 1}'), "unknown", "isn't a Daybook"),
    "bottomless": (of_lines(b"[" * 100_000), "unknown", "isn't a Daybook archive"),
    "newer": (
        of_lines(b'{"format": "daybook-archive", "version": 900}'),
        "newer",
        "Upgrade Daybook",
    ),
    "cut short": (ARCHIVE[:-20], "damaged", "cut short"),
    "garbled": (ARCHIVE[:900] + b"?" * 8 + ARCHIVE[908:], "damaged", "garbled"),
    "no last line": (of_lines(*LINES[:-1]), "damaged", f"Line {len(LINES)} should be"),
    "a line more": (of_lines(*LINES, LINES[-1]), "damaged", f"end with line {len(LINES)}"),
    "not UTF-8": (of_lines(*LINES[:2], b'["\xff"]\n'), "damaged", "Line 3 should be a row"),
    "a short row": (of_lines(*LINES[:2], b"[1]\n"), "damaged", "Line 3 should have"),
    "no heading": (of_lines(LINES[0], *LINES[3:]), "damaged", "the heading of campaign"),
}


@pytest.mark.parametrize("case", FILES)
def test_a_file_that_is_not_a_whole_archive(db, case):
    file, code, reason = FILES[case]

    assert reason in reason_for(file, f"archive_{code}")


def test_what_an_editor_or_a_script_does_to_the_text_is_no_damage(db):
    text = b"".join(LINES).replace(b"+00:00", b"Z") + b"\n\n"

    resaved = imported(of_lines(b"\xef\xbb\xbf", text.replace(b"\n", b"\r\n")))

    assert content_of(archive_of(resaved)) == content_of(ARCHIVE)


def test_a_small_file_that_unpacks_past_the_limit(db):
    megabyte = gzip.compress(b" " * limits.MEGABYTE)

    assert "500 MB" in reason_for(ARCHIVE + megabyte * 500, "archive_too_large")


EDITS = [
    ("characters", {"player": 999}, "player should be the id of one of the file's members"),
    ("wallet_lines", {"event": 0}, "event should be the id of one of the file's events"),
    ("wallets", {"character": None}, "character should be the id"),
    ("members", {"id": 7}, "should have the id 1"),
    ("members", {"user": 1}, "unknown columns: user"),
    ("members", {"role": "admin"}, "role should be one of"),
    ("members", {"removed": True}, "the importer's seat"),
    ("members", {"removed": 0}, "true or false"),
    ("characters", {"strength": 11}, "strength should be a whole number from 1 to 10"),
    ("characters", {"strength": True}, "strength should be a whole number"),
    ("characters", {"revision": 2**31 - 1}, "revision should be a whole number"),
    ("characters", {"name": "x" * 121}, "name should be text of up to 120"),
    ("characters", {"notes": "a\0b"}, "notes should be text"),
    ("characters", {"notes": "\ud800"}, "notes should be text"),
    ("characters", {"portrait_stamp": "../x"}, "unusable portrait_stamp"),
    ("characters", {"submitted_at": "2022-07-01T18:30:00"}, "submitted_at should be a time"),
    ("characters", {"submitted_at": "9999-12-31T23:00:00-05:00"}, "submitted_at should be"),
    ("characters", {"inspiration": -1}, "characters breaks a rule"),
    ("wallets", {"character": 2}, "wallets breaks a rule"),
    ("campaign", {"time_zone": "../../etc"}, "unknown time zone"),
    ("campaign", {"day": 10**9}, "the day after the last"),
    ("campaign", {"day_ends_at": "04:00+01:00"}, "time of day"),
    ("coins", {"value": 0}, "value should be a whole number from 1"),
    ("unlocks", {"requires": 1}, "requires itself"),
    ("unlocks", {"requires": 2}, "requires itself"),
    ("portraits", {"image": "not base64!"}, "image should be base64"),
    ("portraits", {"image": b64encode(b"<svg onload=x>").decode()}, "isn't a WebP"),
    ("portraits", {"image": picture("PNG", 384)}, "isn't a WebP"),
    ("portraits", {"image": picture("WEBP", 385)}, "portrait's size"),
    ("portraits", {"image": picture("WEBP", 384)}, "doesn't match"),
    ("events", {"type": "moon.rose"}, "doesn't know"),
    ("events", {"data": {}}, "makes no sentence"),
    ("events", {"data": {}, "secrets": {"member": "A", "name": "B"}}, "makes no sentence"),
    ("events", {"data": []}, "wrong form"),
    ("events", {"secrets": {"a": nested(20)}}, "secrets should be a shallow"),
    ("events", {"secrets": {"a": float("nan")}}, "secrets should be a shallow"),
    ("events", {"type": "cap.raised", "data": {"cap": 2, "previous": "1"}}, "be undone"),
    ("events", {"undoes": 1}, "isn't before it"),
    ("days", {"report": {"saved": "lots"}}, "wrong form"),
    ("clocks", {"skill_scores": ["luck"]}, "wrong form"),
    ("rollers", {"dice": [{"face": 21}]}, "wrong form"),
    ("orders", {"due_day": 1, "due_at": None}, "isn't due after it was placed"),
    ("wallet_lines", {"resource": "gems"}, "unknown resource"),
]


@pytest.mark.parametrize("table, changes, reason", EDITS, ids=lambda part: str(part)[:30])
def test_a_row_that_was_edited_by_hand(db, table, changes, reason):
    manifest, content = unpacked(ARCHIVE)
    content[table][0] |= changes
    if table == "members":
        content[table][1:] = [dict.fromkeys(changes) | row for row in content[table][1:]]

    assert reason in reason_for(packed(manifest, content))


def test_savings_that_were_topped_up_by_hand_fail_the_audit(db):
    manifest, content = unpacked(ARCHIVE)
    content["wallets"][0]["savings"] += 1000

    assert "its lines add up to" in reason_for(packed(manifest, content), "archive_unbalanced")


def test_a_character_without_a_wallet(db):
    manifest, content = unpacked(ARCHIVE)
    content["wallets"].pop()

    assert "more than the wallets" in reason_for(packed(manifest, content))


def test_a_table_that_is_missing_or_has_no_place_in_an_archive(db):
    manifest, content = unpacked(ARCHIVE)
    content["api_tokens"] = content.pop("portraits")

    assert "tables: api_tokens, portraits" in reason_for(packed(manifest, content))


def test_the_form_shows_the_reason_beside_the_file(cast):
    cast.gm.user.may_create_campaigns = True
    cast.gm.user.save()
    form = {"archive": SimpleUploadedFile("a.daybook", ARCHIVE[:-20])}

    response = Pages(cast.gm).post("/campaigns/import/", form, HTTP_HX_REQUEST="true")

    assert response.status_code == 400
    assert "cut short" in response.json()["errors"]["archive"][0]
