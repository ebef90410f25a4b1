"""A live-action weekend: token rules, manual days, old money, and players without phones."""
import re

from campaign.models.accounts import User
from campaign.models.members import Member
from characters.models.characters import Character
from characters.models.checks import Check
from tests.stories.people import found_campaign, join
from tests.support.acting import Pages

PRICES = [
    ("Vendor", "Name", "Price", "Craft time"),
    ("Café Øster", "Mutton pie", "4d", ""),
    ("The Armoury", "Breastplate", "£1 2s 6d", "2 days"),
]
# With Nia, two thirds of the players have phones. The GM acts for the rest.
CROWD = [f"Player {number}" for number in range(26)]
ROSTER = [
    ("Name", "Player", "Core Focus", "Perks", "Savings"),
    ("Ysolde", "Nia", "Mind", '"Leadership 2; Wealth 1"', "£2"),
    ("Old Bram", "", "Body", "Leadership 3", "£1 10s"),
    *[(f"Villager {n}", player, "Spirit", "", "5s") for n, player in enumerate(CROWD + [""] * 12)],
]


def test_a_weekend_of_live_action(new_page):
    coins = "Pounds, shillings, pence and halfpence"
    gail, campaign = found_campaign(new_page(), "Live-action", coins=coins)
    nia = join(new_page, gail.invite(), "Nia")
    phones = [_seat(campaign, name) for name in CROWD]
    gail.import_sheet("Shop items", PRICES).import_sheet("Roster", ROSTER)
    nia.go("Sheet").sees("Ysolde").sees("Savings £2")
    assert "EXP" not in nia.page.inner_text("main")

    _call_checks(gail, nia, phones)
    _order_armour(gail, nia)
    _make_two_mistakes_and_undo_them(gail, nia)
    for day in (1, 2, 3):
        gail.go("Dashboard").open("End the day").choose("Villager 30").submit(f"End day {day}")
    nia.sees("Breastplate", "#shop-belongings").sees("Day 4 ends when a GM says so")
    assert Character.objects.get(name="Villager 30").wallet.savings == 120 + 3 * 12

    gail.go("Roster").follow("Print sheets")
    assert len(re.findall(rb"/Type /Page\b", gail.page.pdf(format="A4"))) == 40


def _seat(campaign, name):
    user = User.objects.create(username=name.lower().replace(" ", "-"))
    return Pages(Member.objects.create(campaign=campaign, user=user, name=name))


def _call_checks(gail, nia, phones):
    gail.go("Dashboard").open("Call a check")
    gail.fill(title="Force the crypt", attribute="Brawn", difficulty=2)
    gail.follow("Call it", "dialog")
    nia.sees("difficulty hidden").press("Attempt").sees("Failed").sees("Try again in")
    for phone in phones:
        character = phone.member.characters.get()
        phone.submit("attempt-check", Check.objects.get(), character=character, tokens=0)
    gail.sees("Failed 27").sees("Waiting 13")

    gail.go("Dashboard").open("Call a check").choose("Perk Check")
    gail.fill(title="Rally the militia", perk="Leadership", difficulty=3)
    gail.sees("Old Bram", "dialog").choose("Announce").follow("Call it", "dialog")
    nia.press("Spend 1 token").sees("Passed")
    gail.follow("Pass unaided (1)").press("Pass unaided")
    gail.sees("Passed 2", ".stats")


def _order_armour(gail, nia):
    nia.go("Shop").open("Order Breastplate").submit("Pay and order").go("Sheet")
    gail.go("Shop").open("Order Breastplate for a character")
    gail.press("Old Bram", "dialog").submit("Pay and order")
    gail.go("Dashboard").sees(re.compile("Ysolde.*Old Bram", re.S), "#shop-order-queues")


def _make_two_mistakes_and_undo_them(gail, nia):
    before = list(Character.objects.values_list("wallet__savings", "earned_tokens"))
    gail.go("Coins and Wealth").open("Give or take money").choose("Everybody")
    gail.fill(amount="£50", reason="Meant to be pence.").submit("Change savings")
    nia.sees("Savings £50 19s 6d")
    gail.go("Dashboard").open("Give or take").choose("Everybody", "Tokens")
    gail.fill(amount=3, reason="The wrong party.").submit("Apply")

    for mistake in ("The wrong party", "Meant to be pence"):
        gail.go("History").fill(name="Ysolde").follow("Filter")
        gail.open("Undo", f'li:has-text("{mistake}")').submit("Undo all 40")
    assert list(Character.objects.values_list("wallet__savings", "earned_tokens")) == before
