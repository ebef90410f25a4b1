"""Play without a mouse, and without sight."""
from playwright.sync_api import expect

from tests.clocks.playing import add_clock, roll


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus").count():
            return
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_question_mark_lists_the_shortcuts(open_page, cast):
    gm = open_page(cast.gm, "dashboard")

    gm.keyboard.press("?")

    for line in ("c Start a clock", "a Call a check", "e End the day", "h All history"):
        expect(gm.locator("dialog[open]")).to_contain_text(line)


def test_a_dialog_takes_the_focus_and_escape_gives_it_back(open_page, cast):
    gm = open_page(cast.gm, "dashboard")

    gm.keyboard.press("c")
    expect(gm.locator("dialog [name=title]")).to_be_focused()
    gm.keyboard.press("Escape")

    expect(gm.locator("dialog")).to_be_hidden()
    expect(gm.locator("[data-key=c]")).to_be_focused()


def test_letters_that_are_typed_into_a_form_are_not_shortcuts(open_page, cast):
    gm = open_page(cast.gm, "dashboard")

    gm.keyboard.press("c")
    expect(gm.locator("dialog [name=title]")).to_be_focused()
    gm.keyboard.type("Reach the cache?\n")

    expect(gm.locator("#clocks-board")).to_contain_text("Reach the cache?")


def test_a_roll_is_played_by_keys_and_its_result_is_announced(open_page, cast):
    roll(cast.gm, add_clock(cast, dc=1), cast.wren)
    ann = open_page(cast.ann, "sheet", cast.wren)
    gm = open_page(cast.gm, "dashboard")
    announced = ann.locator("[aria-live=polite]")

    tab_to(ann, ".roll-card button.primary")
    ann.keyboard.press("Enter")
    expect(announced).to_contain_text("Against DC 1.")
    gm.wait_for_selector("[data-key=r]")
    gm.keyboard.press("r")

    expect(announced).to_contain_text("filled.")


def test_the_first_tab_stop_skips_the_navigation(open_page, cast):
    ann = open_page(cast.ann, "sheet", cast.wren)

    ann.keyboard.press("Tab")
    ann.keyboard.press("Enter")

    expect(ann.locator("main")).to_be_focused()
