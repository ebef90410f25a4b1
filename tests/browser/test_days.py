from tests.support.acting import fresh


def test_a_gm_ticks_a_saver_and_ends_the_day(open_page, cast):
    page = open_page(cast.gm, "dashboard")
    page.keyboard.press("e")
    for tokens in ("1 token", "0 tokens", "1 token"):
        page.click("dialog label:has-text('Tam') input")
        page.wait_for_selector(f"#day-preview :text('for {tokens}')")
    page.click("dialog button:text('End day 1')")
    page.wait_for_selector("#campaign-day .number:text-is('2')")
    assert fresh(cast.tam).wallet.savings == 20
