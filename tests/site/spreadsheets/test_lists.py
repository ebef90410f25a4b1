"""Items, constellations and the Wealth table."""
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from campaign.services.definitions import save_definition
from campaign.site.spreadsheets.cells import tidy
from campaign.site.spreadsheets.importing import SPREADSHEETS
from campaign.site.starter.loader import load_starter_set
from characters.models.constellations import Unlock
from characters.services.spending import buy_unlock
from shop.models.catalogue import Item, Vendor
from shop.models.money import WealthLevel
from shop.services.coins import use_coin_preset
from tests.site.spreadsheets.sending import bring_in, export, preview, problems, records
from tests.support.acting import act, fresh, refused
from tests.support.cast import Cast
from tests.walk.visitors import rolled_back

ITEMS = """Vendor,Name,Price,Craft time,Stock,Restock,Hidden
the chandler,ROPE,3s,,4,6,
The Smith,Sword,6s,5h,,,
The Smith,Nails,5,3 hours,,,no
The Bowyer,弓,2g 5s,3 days,,,yes
"""
STARS = "Constellation,Kind,Name,Cost,Requires\n"
FORMATS = ["csv", "tsv", "xlsx"]


def test_items_are_added_and_changed_once(cast):
    plan = bring_in(cast, "items", ITEMS)

    assert (plan.added, plan.changed, plan.unchanged) == (2, 2, 1)
    assert [each.kind for each in plan.changes] == ["item", "item", "artisan", "item"]
    rope, sword, bow = fresh(cast.rope), fresh(cast.sword), Item.objects.get(name="弓")
    assert (rope.name, rope.price, rope.stock_left, rope.restock) == ("Rope", 30, 4, 6)
    assert rope.revision == cast.rope.revision + 1
    assert (sword.craft_days, sword.craft_hours) == (None, 5)
    assert (bow.price, bow.craft_days, bow.hidden, bow.vendor.is_artisan) == (250, 3, True, True)
    before = fresh(cast.campaign)
    assert bring_in(cast, "items", ITEMS).unchanged == 4
    assert (fresh(before).last_event, fresh(before).edition) == (before.last_event, before.edition)


def test_a_missing_column_keeps_values_and_an_empty_cell_clears_them(cast):
    bring_in(cast, "items", ITEMS)

    bring_in(cast, "items", "Vendor,Name,Price\nThe Chandler,Rope,1")
    assert fresh(cast.rope).stock_left == 4
    bring_in(cast, "items", "Vendor,Name,Price,Stock\nThe Chandler,Rope,1,")
    assert (fresh(cast.rope).stock_left, fresh(cast.rope).restock) == (None, None)


def test_every_bad_cell_is_named_and_nothing_is_imported(cast):
    cells = ITEMS + "\n".join(
        [
            "The Smith,Axe,1.200,3,-1,,maybe",
            "The Smith,Helm,5,,,,",
            "The Chandler,Wax,5,2h,,,",
            "The Chandler,Oil,5,,,3,",
            "The Chandler,rope,5,,,,",
            f",{'x' * 121},2 doubloons,0h,,,",
        ]
    )
    causes = {
        "C6": "“1.200” is unclear",
        "D6": "days or hours",
        "E6": "between 0",
        "G6": "yes or no",
        "D7": "Give a craft time",
        "D8": "is a merchant",
        "F9": "Set a stock too",
        "B10": "in row 2 too",
        "A11": "can't be empty",
        "B11": "121 characters",
        "C11": "isn't a coin",
        "D11": "equal to 1",
    }

    with refused("bad_cells") as caught:
        bring_in(cast, "items", cells)

    assert list(caught.value.errors) == list(causes)
    assert all(cause in caught.value.errors[cell][0] for cell, cause in causes.items())
    assert fresh(cast.rope).price == 20
    assert not Vendor.objects.filter(name="The Bowyer").exists()


def test_an_import_is_held_to_its_preview(cast):
    digest = preview(cast, "items", ITEMS).digest

    with refused("preview_outdated"):
        bring_in(cast, "items", ITEMS.replace("3s", "4s"), digest=digest)
    with rolled_back():
        bring_in(cast, "items", "Vendor,Name,Price\nThe Chandler,Rope,99")
        with refused("preview_outdated"):
            bring_in(cast, "items", ITEMS, digest=digest)
    assert bring_in(cast, "items", ITEMS, digest=digest).changed == 2


def test_the_wealth_table_sets_tomorrows_income(cast):
    bring_in(cast, "wealth", "Wealth,Daily income\n2,3g\n5,10g")
    cast.end_day()

    assert fresh(cast.wren).wallet.today == 300
    assert WealthLevel.objects.get(level=5).income == 1000
    assert "row 2 too" in problems(cast, "wealth", "Level,Income\n2,1\n2,2")["A3"]


def test_a_star_may_require_a_later_row(cast):
    rows = "The Owl,Skills,Augury,2,omens\nThe Owl,,Omens,1,\nThe Shadow,,Tracking,2,Hush\n"
    bring_in(cast, "constellations", f"{STARS}{rows}The Shadow,,Hush,1,Stealth")

    links = dict(Unlock.objects.values_list("name", "requires__name"))
    assert (links["Augury"], links["Tracking"], links["Hush"]) == ("Omens", "Hush", "Stealth")
    assert Unlock.objects.get(name="Omens").is_skill


def test_a_chain_can_be_reversed(cast):
    rows = "The Shadow,,Stealth,1,Tracking\nThe Shadow,,Tracking,2,"
    bring_in(cast, "constellations", STARS + rows)

    assert (fresh(cast.stealth).requires, fresh(cast.tracking).requires) == (cast.tracking, None)


@pytest.mark.parametrize(
    "rows, cell, cause",
    [
        ("The Shadow,,Stealth,1,Tracking", "E2", "loop"),
        ("The Shadow,,Hush,1,Hush", "E2", "loop"),
        ("The Owl,skill,A,1,B\nThe Owl,,B,1,C\nThe Owl,,C,1,A", "E4", "loop"),
        ("The Shadow,,Hush,1,Dash", "E2", "Nothing in The Shadow"),
        ("The Shadow,,Hush,x,\nThe Shadow,,Lurk,1,Hush", "D2", "whole number"),
        ("The Blade,,Dash,1,Feint\nThe Blade,,Feint,1,", "E2", "Wren would have Dash without"),
        ("The Shadow,Ability,Hush,1,", "B2", "holds Skills"),
        ("The Owl,,Omens,1,", "B2", "Abilities or Skills"),
    ],
)
def test_constellations_keep_their_rules(cast, rows, cell, cause):
    act(cast.gm, buy_unlock, character=cast.wren, unlock=cast.dash)

    found = problems(cast, "constellations", STARS + rows)

    assert list(found) == [cell] and cause in found[cell]


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_imports_back_unchanged_and_into_another_campaign(cast, format):
    other = Cast("Elsewhere")
    for each in (cast, other):
        act(each.gm, use_coin_preset, preset="pounds")
        act(each.gm, save_definition, entry=each.blade, edits={"name": "=The Dirk"})
    Unlock.objects.filter(pk=cast.dash.pk).update(speed_change=-1, description="a\r\n\r\nb ")
    WealthLevel.objects.filter(campaign=cast.campaign).delete()
    act(cast.gm, load_starter_set, coins="pounds")
    bring_in(cast, "items", "Vendor,Name,Price,Stock,Hidden\nThe Chandler,Wax,£1 2s,0,yes")

    for slug in SPREADSHEETS:
        file = export(cast, slug, format)
        assert bring_in(cast, slug, file).changes == []
        bring_in(other, slug, file)
        assert records(export(other, slug)) == records(export(cast, slug))


@pytest.mark.parametrize("format", FORMATS)
def test_any_text_survives_the_round_trip(cast, format):
    other = Cast("Elsewhere")
    start = st.sampled_from(["", "=", "+", "-", "@", "'", "'=", "''+", "#N/A", '"', "\t="])

    @settings(max_examples=40)
    @given(start, st.text(st.characters(blacklist_characters="\0", blacklist_categories=["Cs"])))
    def round_trip(start, rest):
        Item.objects.filter(pk=cast.rope.pk).update(description=start + rest)
        file = export(cast, "items", format)
        assert preview(cast, "items", file).changes == []
        bring_in(other, "items", file)
        assert fresh(other.rope).description == tidy(start + rest)

    round_trip()


def test_formulas_are_written_as_text(cast):
    cast.define(Item, vendor=cast.merchant, name="=1+1", category="@home", description="-x")

    row = next(each for each in records(export(cast, "items")) if "1+1" in each["Name"])
    cells = load_workbook(io.BytesIO(export(cast, "items", "xlsx"))).active[3]

    assert (row["Name"], row["Category"], row["Description"]) == ("'=1+1", "'@home", "'-x")
    assert (cells[1].value, cells[1].data_type, cells[1].quotePrefix) == ("=1+1", "s", True)
