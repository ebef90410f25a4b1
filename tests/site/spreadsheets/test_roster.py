import pytest

from campaign.models.events import Event
from characters.models.characters import Character
from characters.models.constellations import Unlock
from characters.models.exp import ExpSpend
from characters.services.refunds import refund_spend
from tests.site.spreadsheets.sending import bring_in, export, preview, problems, records
from tests.support.acting import Pages, act, fresh
from tests.support.cast import Cast

ISOLDE = {
    "Name": "Isolde",
    "Parties": "The Rear; The Vanguard",
    "Core Focus": "Mind",
    "Attribute Focuses": "Agility; Lore",
    "Perks": "Wealth 2; Leadership 3",
    "Savings": "12g",
    "Earned tokens": "2",
    "Strength": "4",
    "Dexterity": "2",
    "Willpower": "1",
    "Skills": "Stealth; Tracking",
    "Abilities": "Dash",
    "Advancement": "2",
    "Bonus EXP": "2",
    "Trade-off": "A limp",
    "Unspent EXP": "3",
    "Inspiration": "1",
    "Fatigue": "2",
    "Notes": "Owes Tam",
}


def pasted(cells):
    return "\t".join(cells) + "\n" + "\t".join(cells.values())


def test_a_character_moves_in_with_all_that_it_has(cast):
    cast.add_member("Cleo")
    plan = bring_in(cast, "roster", pasted(ISOLDE | {"Player": "cleo"}))

    exported = records(export(cast, "roster"))[0]
    assert exported == ISOLDE | {"Player": "Cleo", "Description": ""}
    assert "above the Advancement cap" in plan.notes[0]
    isolde = Character.objects.get(name="Isolde")
    lines = isolde.lines.filter(resource="unspent_exp").order_by("id")
    assert list(lines.values_list("cause", "amount")) == [("opening", 12), ("spent", -9)]
    assert "brought from a spreadsheet" in Pages(isolde.player).read("statement", isolde)


def test_it_arrives_as_a_character_that_a_gm_makes_does(cast):
    bring_in(cast, "roster", "Name,Perks\nIsolde,Wealth 2")
    made = cast.add_character("Osric", perks={cast.wealth: 2})

    def state(row):
        own = ("id", "name", "submitted_at", "character")
        return {f.name: getattr(row, f.attname) for f in row._meta.fields if f.name not in own}

    imported = Character.objects.get(name="Isolde")
    assert state(imported) == state(fresh(made))
    assert state(imported.wallet) == state(fresh(made).wallet)
    assert Event.objects.get(character=imported).type == "character.created"


def test_an_imported_purchase_is_refunded_at_its_list_price(cast):
    bring_in(cast, "roster", 'Name,Skills\nIsolde,"tracking, stealth"')

    spend = act(cast.gm, refund_spend, spend=ExpSpend.objects.get(unlock=cast.tracking))

    assert fresh(spend.character).unspent_exp == 4


def test_characters_that_are_here_are_left_alone(cast):
    cells = "Name,Savings\nwren,9g\nIsolde,1g"

    assert bring_in(cast, "roster", cells).added == 1
    assert bring_in(cast, "roster", cells).unchanged == 2
    assert fresh(cast.wren).wallet.savings == 0


def test_an_export_fills_another_campaign(cast):
    other = Cast("Elsewhere")
    for each in (cast, other):
        each.define(Unlock, name="Stealth", constellation=each.blade)
    bring_in(cast, "roster", pasted(ISOLDE | {"Skills": "The Shadow: Stealth; Tracking"}))

    bring_in(other, "roster", export(cast, "roster", "xlsx"))

    assert export(other, "roster") == export(cast, "roster")
    assert "More than one" in problems(cast, "roster", "Name,Skills\nOsric,Stealth")["B2"]


@pytest.mark.parametrize("cells", [{"Total EXP": "15"}, {"Unspent EXP": "14", "Strength": "2"}])
def test_advancement_follows_from_exp(cast, cells):
    bring_in(cast, "roster", pasted({"Name": "Isolde", **cells}))

    assert Character.objects.get(name="Isolde").advancement == 3


@pytest.mark.parametrize(
    "heading, text, where, cause",
    [
        ("Player", "Ann", "B2", "no room"),
        ("Player", "Zed", "B2", "No member"),
        ("Perks", "Wealth", "B2", "no level"),
        ("Perks", "Wealth 1, wealth 2", "B2", "twice"),
        ("Perks", "Wealth 1001", "B2", "1000"),
        ("Strength", "11", "B2", "equal to 10"),
        ("Strength", "10", "Row 2", "cost 25 EXP, but Advancement 1 gives 5"),
        ("Skills", "Tracking", "B2", "needs Stealth first"),
        ("Skills", "Stealth; Stealth", "B2", "already has"),
        ("Bonus EXP", "2", "B2", "Trade-off"),
        ("Unspent EXP", "7", "B2", "7 in all"),
        ("EXP", "10", "B2", "Total EXP or Unspent EXP"),
        ("Savings", "-5", "B2", "below zero"),
    ],
)
def test_the_rules_hold(cast, heading, text, where, cause):
    found = problems(cast, "roster", pasted({"Name": "Isolde", heading: text}))

    assert list(found) == [where] and cause in found[where]


def test_rows_are_checked_against_each_other(cast):
    cast.add_member("Cleo")

    found = problems(cast, "roster", "Name,Player\nIsolde,Cleo\nOsric,Cleo\nISOLDE,")

    assert "no room" in found["B3"] and "row 2 too" in found["A4"]


@pytest.mark.parametrize("rules, unread", [("token_rules", "Savings"), ("dice_rules", "Strength")])
def test_the_columns_of_rules_that_are_off_are_not_read(cast, rules, unread):
    cast.configure(**{rules: False})

    assert f"“{unread}”" in preview(cast, "roster", pasted(ISOLDE)).notes[0]
    bring_in(cast, "roster", pasted(ISOLDE))

    isolde, has_money = Character.objects.get(name="Isolde"), rules != "token_rules"
    assert (isolde.wallet.total, isolde.daily_tokens) == ((1300, 1) if has_money else (0, 0))
    assert isolde.strength == (1 if has_money else 4)


def test_more_rows_than_one_statement_holds(cast):
    rows = (f"Recruit {number},{number},3,Stealth" for number in range(2_500))

    bring_in(cast, "roster", "\n".join(["Name,Savings,Strength,Skills", *rows]))

    saved = {each["Name"]: each["Savings"] for each in records(export(cast, "roster"))}
    assert (len(saved), saved["Recruit 7"], saved["Recruit 2400"]) == (2_502, "7c", "24g")
