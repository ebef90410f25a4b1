from playwright.sync_api import expect

from campaign.models.campaigns import Campaign
from campaign.site.services.site_owner import owner_setup_path
from tests.support.programs import PHONE


def sign_up(page, name):
    page.fill("[name=name]", name)
    page.fill("[name=username]", name)
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", "plum brandy at dusk")
    page.click("main button.primary")


def test_from_an_empty_site_to_a_player_at_the_table(new_page):
    gm = new_page(timezone_id="Asia/Tokyo")
    gm.goto(owner_setup_path())
    sign_up(gm, "Gail")
    gm.wait_for_url("**/campaigns/new/")
    gm.fill("[name=name]", "Fenmarch")
    gm.click("text=Create campaign")
    gm.wait_for_selector("body[data-live=on]")
    gm.click("main a:text-is('Invite')")
    gm.click("text=Make the link")
    link = gm.input_value("[aria-label=Link]")

    player, referers = new_page(viewport=PHONE), []
    player.on("request", lambda sent: referers.append(sent.headers.get("referer", "")))
    player.goto(link)
    sign_up(player, "Nia")
    player.wait_for_url("**/characters/new/")

    expect(gm.locator("main")).to_contain_text("1 joined so far")
    assert any(referers) and not any("key=" in referer for referer in referers)
    assert Campaign.objects.get().time_zone == "Asia/Tokyo"
