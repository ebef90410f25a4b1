"""The format changes only on purpose, and every version of it still opens."""
import os
from pathlib import Path

import pytest
from django.apps import apps

from campaign.site.archive.tables import ARCHIVED, LEFT_OUT, TABLES, UPGRADES, present_version
from tests.support.acting import Pages, refused
from tests.support.archives import archive_of, content_of, headings_of, imported, packed, unpacked

OUR_APPS = ("campaign", "characters", "shop", "clocks")


def sample(version):
    return Path(__file__).parent / f"version-{version}.daybook"


def test_every_model_is_archived_or_left_out_on_purpose():
    models = apps.get_models(include_auto_created=True)
    ours = [model._meta.label for model in models if model._meta.app_label in OUR_APPS]

    assert sorted(ours) == sorted([*ARCHIVED.values(), *LEFT_OUT])


def test_the_columns_are_those_of_the_present_version(demo_gm):
    """If this fails, see "Changing the format" in docs/archives.md."""
    pinned = sample(present_version())
    if os.environ.get("PIN_ARCHIVE"):
        pinned.write_bytes(archive_of(demo_gm))

    assert headings_of(pinned.read_bytes()) == {n: set(t.fields) for n, t in TABLES.items()}


@pytest.mark.parametrize("version", range(1, present_version() + 1))
def test_an_archive_of_each_version_opens(db, version):
    archive = sample(version).read_bytes()

    seat = imported(archive)

    assert seat.campaign.last_event == len(content_of(archive)["events"]) > 0
    assert seat.campaign.name in Pages(seat).read("dashboard")


def test_an_older_archive_goes_through_each_later_upgrade(cast):
    manifest, content = unpacked(archive_of(cast.gm))
    today = content_of(archive_of(cast.gm))
    del content["portraits"]
    for item in content["items"]:
        item["cost"] = item.pop("price") // 5

    def rename(table, row):
        if table == "items":
            row["price"] = row.pop("cost")

    def revalue(table, row):
        if table == "items":
            row["price"] *= 5

    UPGRADES.extend([rename, revalue])
    try:
        assert content_of(archive_of(imported(packed(manifest, content)))) == today
        with refused("archive_damaged"):
            imported(packed(manifest, today))
    finally:
        del UPGRADES[-2:]
