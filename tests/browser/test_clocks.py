from campaign.services.displays import create_display
from campaign.viewer import path_to
from clocks.models.clocks import Clock
from clocks.services.clocks import edit_clock
from tests.clocks.playing import add_clock, inspire, roll
from tests.support.acting import act, fresh
from tests.support.programs import PHONE


def test_a_clock_is_started_rolled_on_rerolled_and_resolved_live(open_page, cast):
    inspire(cast, cast.wren)
    gm, ann = open_page(cast.gm, "dashboard"), open_page(
        cast.ann, "sheet", cast.wren, viewport=PHONE
    )
    gm.keyboard.press("c")
    gm.fill("dialog [name=title]", "Ford the river")
    gm.check("dialog label:has-text('Quick') input")
    gm.check("dialog label:has-text('Easy') input")
    gm.wait_for_selector("#draft-odds :text('65%')")
    gm.click("dialog button:text('Start it')")

    ann.click("button:text('Roll Might +2')")
    ann.click("button:text('Reroll: 1 Inspiration')")
    gm.wait_for_selector("#clocks-roll-queue .die.struck")
    foreseen = gm.inner_text("#clocks-roll-queue .outcome")
    gm.keyboard.press("r")

    ann.wait_for_selector("#clocks-my-rolls :text('Last roll')")
    assert ann.inner_text("#clocks-my-rolls .outcome") == foreseen
    assert Clock.objects.get().rolls.get().outcome == foreseen.lower()
    assert ann.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_group_rolls_from_their_own_devices_and_sees_who_is_missing(open_page, cast):
    clock = add_clock(cast)
    ann, bob = open_page(cast.ann, "clock", clock), open_page(cast.bob, "sheet", cast.tam)
    ann.click("text=Start a group roll")
    ann.check("dialog label:has-text('Tam') input")
    ann.click("dialog button:text('Start the roll')")
    ann.wait_for_selector("text=Waiting for Tam.")
    bob.click("#clocks-my-rolls button:text('Roll Might')")
    ann.wait_for_selector(".verdict :text('Mean')")
    assert len(clock.rolls.get(status="open").group) == 2


def test_a_gm_enters_a_die_for_a_player_and_quick_ticks_all_count(open_page, cast):
    clock = add_clock(cast)
    roll(cast.gm, clock, cast.wren)
    gm = open_page(cast.gm, "dashboard")
    gm.click("#clocks-roll-queue [aria-label^=Adjust]")
    gm.click("dialog >> text=Enter a die")
    gm.fill("dialog [name=die]", "13")
    gm.keyboard.press("Enter")
    gm.wait_for_selector("#clocks-roll-queue .outcome:text('Breakthrough')")
    gm.click("[aria-label^='Fill a segment']", click_count=3)
    gm.wait_for_selector("#clocks-board [aria-label$='3 of 4 filled']")
    assert fresh(clock).filled == 3


def test_a_clock_that_becomes_hidden_leaves_the_table_display(new_page, cast):
    clock, page = add_clock(cast), new_page()
    page.goto(path_to("display", act(cast.gm, create_display, name="TV").key))
    page.wait_for_selector(f"body[data-live=on] h2:text('{clock.title}')")
    act(cast.gm, edit_clock, clock=clock, edits={"hidden": True})
    page.wait_for_selector(".wall .empty")
    assert clock.title not in page.content()
