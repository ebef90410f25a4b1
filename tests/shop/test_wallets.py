import re

from campaign import limits
from campaign.models.events import Event
from shop.services import statements
from shop.services.adjustments import adjust_savings, undo_savings_adjustment
from shop.services.purchases import buy_item
from shop.services.wallets import choose_saving
from tests.support.acting import Api, Pages, act, fresh, refused, viewer_of


def words(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def savings(*characters):
    return [fresh(character).wallet.savings for character in characters]


def test_the_sheet_forecasts_the_choice(cast):
    ann = Pages(cast.ann)
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    assert "Tonight: nothing saved, 8s wasted." in words(ann.read("sheet", cast.wren))
    answer = ann.submit("saving", cast.wren, on=ann.url("sheet", cast.wren), saving="tonight")
    assert "Tonight: 5s saved, 3s wasted, 1 token spent." in words(answer.content.decode())


def test_the_api_reads_and_changes_a_wallet(cast):
    ann, path = Api(cast.ann), f"characters/{cast.wren.id}/wallet/"
    wallet = ann.patch(path, saving="always").json()
    assert wallet == ann.get(path).json()
    assert [wallet[key] for key in ("income", "today", "savings")] == [100, 100, 0]
    assert wallet["forecast"] == {"saved": 50, "wasted": 50, "tokens_spent": 1}
    assert ann.patch(path, saving="sometimes").status_code == 400
    cast.configure(token_rules=False)
    assert ann.patch(path, saving="never").json()["code"] == "rules_off"


def test_a_new_character_brings_its_saving_choice(cast):
    assert fresh(cast.add_character("Pip", saving="always")).wallet.saving == "always"


def test_a_gm_gives_to_everybody_in_coins(cast):
    gift = {"who": "everybody", "direction": "give", "reason": "Loot"}
    gm = Pages(cast.gm)
    assert "“5” has no coin" in gm.submit("give-money", amount="2g 5", **gift).json()["detail"]
    assert b"2g 5s to each of 2" in gm.submit("give-money", amount="2 G, 5 S", **gift).content
    assert savings(cast.wren, cast.tam) == [250, 250]


def test_taking_from_many_is_all_or_nothing(cast):
    act(cast.gm, adjust_savings, character=cast.tam, amount=50, reason="Loot")
    toll = {"who": "everybody", "direction": "take", "amount": "1s", "reason": "Toll"}
    answer = Pages(cast.gm).submit("give-money", **toll)
    assert answer.json()["errors"] == {"amount": ["That is more than Wren's savings of 0."]}
    assert savings(cast.wren, cast.tam) == [0, 50]


def test_a_gift_is_undone_only_while_it_is_unspent(cast):
    act(cast.gm, adjust_savings, character=cast.tam, amount=50, reason="Loot")
    gift = Event.objects.get(type="money.given")
    act(cast.bob, buy_item, character=cast.tam, item=cast.rope, quantity=3)
    with refused("not_enough_savings"):
        act(cast.gm, undo_savings_adjustment, event=gift, reason="")
    act(cast.gm, adjust_savings, character=cast.tam, amount=25, reason="Wages")
    act(cast.gm, undo_savings_adjustment, event=gift, reason="")
    assert savings(cast.tam) == [5]
    act(cast.gm, undo_savings_adjustment, event=Event.objects.get(type="money.taken"), reason="")
    assert savings(cast.tam) == [55]


def test_a_statement_runs_its_balances_across_pages(cast, monkeypatch):
    act(cast.bob, choose_saving, character=cast.tam, saving="tonight")
    cast.end_day()
    act(cast.bob, buy_item, character=cast.tam, item=cast.rope, quantity=3)
    monkeypatch.setattr(statements, "LINES_PER_PAGE", 2)
    entries, has_older, before = [], True, limits.AMOUNT
    while has_older:
        page, has_older = statements.statement_page(
            viewer_of(cast.bob), cast.tam.wallet, before=before
        )
        entries += page
        before = page[-1].first_line
    assert [(e.day, e.text[:10], e.balances["today"], e.balances["savings"]) for e in entries] == [
        (2, "Tam bought", 0, 0),
        (2, "The day's ", 40, 20),
        (1, "Unspent in", 0, 20),
        (1, "Saved, for", 20, 20),
        (1, "The day's ", 40, 0),
    ]
    assert "?before=" in Pages(cast.bob).read("statement", cast.tam)
    lines = Api(cast.bob).get(f"characters/{cast.tam.id}/statement/").json()["results"]
    assert [line["amount"] for line in lines] == [40, 20, -20, -20, 40, -40, -20]


def test_the_preview_counts_ticked_savers_and_changes_nothing(cast):
    gm = Pages(cast.gm)
    assert "Saved 0 for 0 tokens Wasted 1g 4s" in words(gm.read("end-day"))
    assert "Saved 2s for 1 token Wasted 1g 2s" in words(gm.read("end-day", savers=cast.tam.id))
    assert (fresh(cast.campaign).day, fresh(cast.tam).wallet.saving) == (1, "never")


def test_the_api_ends_the_day_that_is_meant_once(cast):
    gm = Api(cast.gm)
    preview = gm.get("end-day/").json()
    assert [(each["name"], each["saveable"]) for each in preview["savers"]] == [
        ("Tam", 20),
        ("Wren", 50),
    ]
    answer = gm.post("end-day/", day=1).json()
    assert (answer["day"], answer["ended"]["report"]) == (2, preview["report"])
    repeat = gm.post("end-day/", day=1, savers=[cast.tam])
    assert (repeat.status_code, fresh(cast.tam).wallet.saving) == (409, "never")
    assert gm.get("days/").json()["results"] == [answer["ended"]]


def test_days_end_and_are_listed_with_the_token_rules_off(cast):
    cast.configure(token_rules=False)
    gm = Pages(cast.gm)
    assert "Who saves" not in gm.read("end-day")
    assert b"day 2 began" in gm.submit("end-day", day=1).content
    assert "Day 1" in gm.read("days") and "Granted" not in gm.read("days")


def test_the_reports_chart_each_flow(cast):
    cast.end_day()
    act(cast.gm, adjust_savings, character=cast.tam, amount=140, reason="Loot")
    cast.end_day()
    granted, spent, *_ = re.findall('polyline points="(.*?)"', Pages(cast.gm).read("days"))
    assert (granted, spent) == ("0.0,50.0 100.0,0.0", "0.0,100.0 100.0,100.0")


def test_the_api_gives_to_many_and_to_each_once(cast):
    named = [cast.wren, cast.tam, cast.wren]
    answer = Api(cast.gm).post(
        "characters/adjust-savings/", characters=named, amount=25, reason="Loot"
    )
    assert answer.json()["wallets"] == [{"character": each.id, "savings": 25} for each in named[:2]]


def test_the_dashboard_reports_the_latest_day(cast):
    gm = Pages(cast.gm)
    for number in (1, 2):
        cast.end_day()
        assert f"How day {number} ended" in gm.read("dashboard")
