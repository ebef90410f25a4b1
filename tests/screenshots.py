"""Makes the manual's pictures in docs/images from a fresh demo: `make screenshots`."""
import json
from io import BytesIO
from tempfile import TemporaryDirectory

import requests
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.installations import CHECKOUT, Installation
from tests.support.processes import find_chromium

IMAGES = CHECKOUT / "docs" / "images"
LAPTOP, PHONE, TV = (1366, 850), (390, 800), (1600, 900)
MARGIN, BACKDROP = 28, "#85745c"


class Camera:
    """Somebody who is signed in, and photographs pages."""

    def __init__(self, browser, url, login):
        self.page = browser.new_page(base_url=url, reduced_motion="reduce", locale="en-GB")
        self.page.goto("/login/")
        for name in ("username", "password"):
            self.page.fill(f"[name={name}]", login[name])
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def take(self, path, size=LAPTOP, theme="light", scroll_to=None):
        self.page.set_viewport_size(dict(zip(("width", "height"), size)))
        self.page.emulate_media(color_scheme=theme)
        self.page.goto(path)
        self.page.wait_for_selector("body[data-live=on]")
        self.page.evaluate("document.fonts.ready")
        if scroll_to:
            self.page.eval_on_selector(
                scroll_to, "el => scrollBy(0, el.getBoundingClientRect().y - 12)"
            )
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")


def side_by_side(*pictures):
    width, height = pictures[0].size
    size = (len(pictures) * (width + MARGIN) + MARGIN, height + 2 * MARGIN)
    row = Image.new("RGB", size, BACKDROP)
    for place, picture in enumerate(pictures):
        row.paste(picture, (MARGIN + place * (width + MARGIN), MARGIN))
    return row


def pictures(browser, url, demo):
    def call(method, path, **body):
        headers = {"Authorization": f"Bearer {demo['gm']['token']}"}
        address = f"{url}/api/v1/campaigns/{demo['campaign']}/{path}"
        response = requests.request(method, address, json=body or None, headers=headers, timeout=60)
        response.raise_for_status()
        return response.json()

    root, sheet = f"/c/{demo['campaign']}/", demo["players"][0]["sheet"]
    gm, player = (Camera(browser, url, login) for login in (demo["gm"], demo["players"][0]))
    [party] = call("GET", "parties/")["results"]
    [open_roll] = call("GET", "rolls/?status=open")["results"]
    display = call("POST", "displays/", name="The party's TV", party=party["id"])
    return {
        "dashboard": gm.take(demo["dashboard"]),
        "sheet": side_by_side(
            player.take(sheet, PHONE),
            player.take(sheet, PHONE, "dark", scroll_to="#clocks-my-clocks .card"),
            player.take(sheet, PHONE, scroll_to="#shop-wallet .card"),
        ),
        "constellations": player.take(f"{sheet}stars/", theme="dark", scroll_to=".ability-scores"),
        "clock": gm.take(f"{root}clocks/{open_roll['clock']}/"),
        "shop": player.take(f"{root}shop/"),
        "display": gm.take(display["url"], TV),
    }


def main():
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, Installation(folder) as site, sync_playwright() as driver:
        demo = json.loads(site.run("demo", "--json").stdout)
        browser = driver.chromium.launch(
            executable_path=find_chromium(), args=["--font-render-hinting=none"]
        )
        for name, picture in pictures(browser, site.serve().url, demo).items():
            file = IMAGES / f"{name}.png"
            # The pages have few colours, so a palette loses little and saves two thirds.
            picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(file, optimize=True)
            print(f"{file.relative_to(CHECKOUT)}: {file.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
