"""Pages that follow what other people do."""
import re

from playwright.sync_api import expect

from campaign.services.displays import create_display, revoke_display
from campaign.services.members import remove_member
from campaign.viewer import path_to
from characters.services.adjustments import adjust_character
from clocks.services.clocks import start_clock
from shop.services.purchases import buy_item
from tests.support.acting import act
from tests.support.programs import PHONE

SLOW = 20_000


def buy_rope(cast, character):
    act(cast.gm, buy_item, character=character, item=cast.rope)


def refreshes_of(page):
    """The topics of each refresh that the page asks for from now on."""
    asked = []
    page.on("request", lambda request: asked.append(request.headers.get("daybook-topics")))
    return asked


def test_the_gm_and_a_player_follow_each_other(open_page, cast):
    gm = open_page(cast.gm, "dashboard")
    ann = open_page(cast.ann, "sheet", cast.wren, viewport=PHONE)

    ann.click("#characters-scores button >> nth=0")
    expect(gm.locator("#site-feed")).to_contain_text("Wren raised Strength to 2")
    gm.click("#site-feed a:has-text('Undo') >> nth=0")
    gm.click("text=Undo it")

    expect(ann.locator("#characters-scores")).to_contain_text(re.compile(r"Str\s1 \+ Str\s1"))


def test_only_the_panels_concerned_are_refetched_and_only_for_those_concerned(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    asked = refreshes_of(page)
    buy_rope(cast, cast.tam)
    page.wait_for_timeout(400)
    assert asked == []

    buy_rope(cast, cast.wren)
    expect(page.locator("#shop-wallet")).to_contain_text("8s")
    assert len(asked) == 1 and "wallet" in asked[0] and "exp" not in asked[0]


def test_a_refresh_keeps_the_dialog_the_focus_and_what_is_typed(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    page.click("text=Propose a Flaw")
    page.type("dialog [name=trade_off]", "Afraid of")
    buy_rope(cast, cast.wren)
    expect(page.locator("#shop-wallet")).to_contain_text("8s")
    page.keyboard.type(" geese")

    expect(page.locator("dialog [name=trade_off]")).to_have_value("Afraid of geese")


def test_news_is_counted_in_the_title(open_page, cast):
    page = open_page(cast.ann, "inbox")
    page.click("nav >> text=Sheet")
    page.wait_for_selector("#characters-scores")
    act(cast.gm, adjust_character, character=cast.wren, resource="tokens", amount=1, reason="Song.")

    expect(page).to_have_title(re.compile(r"^\(1\) Wren"))


def test_a_page_that_was_cut_off_says_so_and_then_catches_up(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    page.route("**/*", lambda route: route.abort())
    buy_rope(cast, cast.wren)
    expect(page.locator("#cut-off")).to_be_visible()

    page.unroute("**/*")
    expect(page.locator("#shop-wallet")).to_contain_text("8s", timeout=SLOW)
    expect(page.locator("#cut-off")).to_be_hidden()


def test_without_streams_a_page_polls(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    page.route("**/stream/*", lambda route: route.abort())
    page.reload()
    page.wait_for_selector("body[data-live=polling]")
    buy_rope(cast, cast.wren)

    expect(page.locator("#shop-wallet")).to_contain_text("8s", timeout=SLOW)


def test_a_removed_members_page_goes_blank(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    act(cast.gm, remove_member, member=cast.ann)

    expect(page.locator("#shop-wallet")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("404")


def test_a_table_display_follows_play_until_it_is_revoked(new_page, cast):
    display = act(cast.gm, create_display, name="TV")
    page = new_page()
    page.goto(path_to("display", display.key))
    act(cast.gm, start_clock, title="Raise the gate", segments=4, dc=10)
    expect(page.locator("main")).to_contain_text("Raise the gate")

    act(cast.gm, revoke_display, display=display)
    expect(page.locator("main")).not_to_contain_text("Raise the gate")
