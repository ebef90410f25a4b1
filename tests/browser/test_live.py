from playwright.sync_api import expect

from shop.services.purchases import buy_item
from tests.support.acting import act


def test_a_sheet_follows_a_change_made_elsewhere(open_page, cast):
    page = open_page(cast.ann, "sheet", cast.wren)
    act(cast.gm, buy_item, character=cast.wren, item=cast.rope)
    expect(page.locator("#shop-wallet")).to_contain_text("8s")
