"""What a rule set leaves behind when it is switched off."""
import pytest

from tests.clocks.playing import add_clock, inspire, resolve, roll
from tests.shop.trading import money, order
from tests.support.acting import Pages, fresh
from tests.support.checks import adjust, call_action, tokens_of

# By the page that shows them.
SIGNS = {
    "token_rules": {
        "sheet": ["Daily token", "Pick the lock", "Wallet", "On order", "Inventory", "Core Focus"],
        "dashboard": ["Open checks", "Queues", "Call a check", "Coins and Wealth"],
        "print-sheet": ["Savings", "Leadership"],
    },
    "dice_rules": {
        "sheet": ["Inspiration", "Open roll", "Clocks and rolls", "Cunning", "Advancement"],
        "dashboard": ["Open rolls", "All clocks", "Start a clock", "Constellations"],
        "print-sheet": ["Inspiration", "cunning"],
    },
}


@pytest.mark.parametrize("switch", SIGNS)
def test_its_panels_go_and_the_other_sets_stay(cast, switch):
    call_action(cast)
    order(cast, cast.sword)
    roll(cast.ann, add_clock(cast), cast.wren)
    cast.configure(**{switch: False})

    gm = Pages(cast.gm)
    for page, rows in [("sheet", [cast.wren]), ("print-sheet", [cast.wren]), ("dashboard", [])]:
        html = gm.read(page, *rows)
        for rules, signs in SIGNS.items():
            shown = [sign for sign in signs[page] if sign in html]
            assert shown == ([] if rules == switch else signs[page]), page


def test_without_token_rules_nothing_arrives_and_earned_tokens_are_kept(cast):
    adjust(cast, cast.wren, "tokens", 2)
    cast.configure(token_rules=False, earned_tokens_expire=True)
    newcomer = cast.add_character("Pip")
    assert (money(newcomer), tokens_of(newcomer)) == ((0, 0), (0, 0))

    cast.end_day()
    assert (money(cast.wren), tokens_of(cast.wren)) == ((0, 0), (0, 2))


def test_without_dice_rules_the_day_still_ends_what_needs_no_gm(cast):
    inspire(cast, cast.wren)
    self_serve = roll(cast.gm, add_clock(cast, self_serve=True), cast.wren, die=1)
    judged = roll(cast.gm, add_clock(cast), cast.tam, die=8)
    cast.configure(dice_rules=False)

    cast.end_day()
    assert (fresh(self_serve).status, fresh(cast.wren).fatigue) == ("resolved", 1)

    cast.configure(dice_rules=True)
    assert resolve(cast.gm, judged).outcome == "success"
