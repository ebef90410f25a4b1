from characters.services.advancement import set_cap
from tests.characters.growing import ask, owned, propose, unspent
from tests.support.acting import act, fresh
from tests.support.programs import PHONE


def test_stars_are_bought_on_a_phone_with_the_keyboard_alone(open_page, cast):
    page = open_page(cast.ann, "spend-exp", cast.wren, viewport=PHONE)
    page.focus(f"#star-{cast.dash.id}")
    for star in (cast.stealth, cast.tracking):
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        page.wait_for_selector("dialog[open] button.primary:focus")
        page.keyboard.press("Enter")
        page.wait_for_selector(f"#star-{star.id}.owned:focus")

    assert owned(cast.wren) == ["Stealth", "Tracking"]
    assert page.inner_text(".purse") == "2 EXP to spend"
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_price_beside_a_score_follows_each_step(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren, viewport=PHONE)
    for score, price in [(2, 1), (3, 1), (4, 2)]:
        page.click(f"[aria-label='Raise Strength to {score} for {price} EXP']")
    page.wait_for_selector("text=1 EXP short")
    assert (fresh(cast.wren).strength, unspent(cast.wren)) == (4, 1)


def test_a_gm_declines_one_entry_and_approves_the_rest_together(open_page, cast):
    act(cast.gm, set_cap, cap=2)
    flaw = propose(cast.tam)
    player, gm = open_page(cast.ann, "sheet", cast.wren), open_page(cast.gm, "approvals")
    ask(cast.tam)
    player.click("text=Ask for 5 EXP")
    player.fill("[name=story]", "Crossed the pass in winter.")
    player.click("text=Send the request")
    gm.wait_for_selector("text=Crossed the pass in winter.")

    gm.check(f"[value=flaws-{flaw.id}]")
    gm.fill("#note", "Too cheap.")
    gm.click("text=Decline the ticked")
    gm.wait_for_selector(f"#flaws-{flaw.id}", state="detached")
    gm.check("[data-select-all]")
    gm.click("text=Approve the ticked")

    player.wait_for_selector("text=Advancement 2")
    assert (fresh(flaw).reply, unspent(cast.tam)) == ("Too cheap.", 10)
