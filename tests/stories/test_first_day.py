"""From an empty site to the end of a day, as a GM and a player."""
import pytest

from tests.stories.people import Person, found_campaign
from tests.support.programs import PHONE


@pytest.mark.each_pass
def test_a_gm_and_a_player_play_a_day(new_page):
    gail, campaign = found_campaign(new_page(timezone_id="Asia/Tokyo"), "Everything")
    gail.open("Invite").follow("Make the link", "dialog")
    nia, referers = Person(new_page(viewport=PHONE)), []
    nia.page.on("request", lambda sent: referers.append(sent.headers.get("referer", "")))
    nia.page.goto(gail.page.input_value("[aria-label=Link]"))
    nia.sign_up("Nia")
    assert any(referers) and not any("key=" in referer for referer in referers)
    gail.sees("1 joined so far").follow("On to the dashboard")
    reloads = []
    gail.page.on("framenavigated", lambda frame: reloads.append(frame.url))

    nia.fill(name="Moss").choose("Body")
    nia.page.fill(f"[name=perk_{campaign.wealth_perk_id}]", "3")
    nia.follow("Send for approval")
    gail.press("Approve", "#characters-approvals")
    nia.sees("4g 2s", "#shop-wallet").press("Raise Strength to 2 for 1 EXP")

    nia.go("Shop").open("Buy Rope").sees("leaves 3g 7s", "dialog").submit("Pay")
    nia.open("Order Spear").sees("as day 2 begins", "dialog").submit("Pay and order")
    gail.sees("Spear", "#shop-order-queues")
    nia.go("Sheet").choose("Tonight").sees("1g 9s saved, nothing wasted, 1 token spent")

    gail.open("Start a clock").fill(title="Ford the river").choose("Quick", "Easy")
    gail.submit("Start it")
    nia.press("Roll Might +4 on Ford the river")
    # Even a 1 makes DC 5.
    gail.press("Resolve").sees("Complete", "#clocks-board")
    nia.sees("1 segment filled", "#clocks-my-rolls")

    gail.open("End the day").submit("End day 1")
    nia.sees("Savings 1g 9s", "#shop-wallet").sees("4g 2s left of 4g 2s", "#shop-wallet")
    nia.sees("Spear", "#shop-belongings").sees("Rope", "#shop-belongings")
    assert reloads == []
    assert campaign.time_zone == "Asia/Tokyo"
