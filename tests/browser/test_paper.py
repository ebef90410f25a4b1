import re

import pytest

from characters.models.constellations import Unlock
from characters.services.advancement import advance_characters
from characters.services.creation import edit_character
from characters.services.spending import buy_unlock
from shop.models.catalogue import Item
from shop.services.inventory import give_item
from tests.support.acting import act

OVERFLOW = "[...document.querySelectorAll('.paper')].map(el => el.scrollHeight - el.clientHeight)"


def overload(cast, character, entries):
    long_name, long_text = "Wm " * 36, "Many words follow, which will never all fit. " * 60
    act(cast.gm, edit_character, character=character, name=long_name, description=long_text)
    for number in range(entries):
        name = f"{number} {character.id} {long_name}"
        star = cast.define(Unlock, name=name, constellation=cast.blade, description=long_text)
        item = cast.define(Item, name=name, vendor=cast.merchant)
        act(cast.gm, buy_unlock, character=character, unlock=star)
        act(cast.gm, give_item, characters=[character], item=item, quantity=1, reason="Loot.")


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_each_sheet_fills_one_page_however_much_it_holds(open_page, cast, size):
    act(cast.gm, advance_characters, cap=20, reason="Veterans.")
    overload(cast, cast.wren, entries=7)
    overload(cast, cast.tam, entries=55)
    cast.add_character("Plain")
    page = open_page(cast.gm, "print-sheets")
    page.emulate_media(media="print")

    assert page.evaluate(OVERFLOW) == [0, 0, 0]
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 3
    assert "more" in page.inner_text(".paper:has-text('Bob')")
