"""The dashboard, the table display and the rules page."""
import re
from pathlib import Path

from django.test import Client

from campaign.services.displays import create_display, revoke_display
from campaign.viewer import path_to
from clocks.services.clocks import start_clock
from shop.services.orders import place_order
from tests.support.acting import Pages, act


def clock(cast, title, **options):
    return act(cast.gm, start_clock, title=title, segments=4, dc=10, **options)


def test_the_dashboard_narrows_to_a_party(cast):
    clock(cast, "For the party", party=cast.party)
    clock(cast, "His alone", characters=[cast.tam])
    act(cast.bob, place_order, character=cast.tam, item=cast.nails)
    pages = Pages(cast.gm)
    whole, narrow = pages.read("dashboard"), pages.read("dashboard", party=cast.party.id)

    assert f'id="party-{cast.tam.id}"' in whole and "for Tam" in whole
    assert f'id="party-{cast.tam.id}"' not in narrow and "for Tam" not in narrow
    assert "For the party" in narrow


def test_first_steps_show_until_play_has_begun(cast):
    pages = Pages(cast.gm)
    assert "First steps" in pages.read("dashboard")
    clock(cast, "The gate")
    assert "First steps" not in pages.read("dashboard")


def test_a_display_shows_only_what_its_audience_may_see_until_it_is_revoked(cast):
    clock(cast, "Public")
    clock(cast, "Party's", party=cast.party)
    clock(cast, "Hidden", hidden=True)
    for_all = act(cast.gm, create_display, name="TV")
    for_party = act(cast.gm, create_display, name="Tablet", party=cast.party)

    def fetch(display):
        return Client(HTTP_HOST="localhost").get(path_to("display", display.key))

    def titles(display):
        page = fetch(display).content.decode()
        return [title for title in ("Public", "Party&#39;s", "Hidden") if title in page]

    assert titles(for_all) == ["Public"]
    assert titles(for_party) == ["Public", "Party&#39;s"]
    act(cast.gm, revoke_display, display=for_all)
    assert fetch(for_all).status_code == 404


def test_the_rules_page_has_this_campaigns_tables_and_rule_sets(cast):
    pages = Pages(cast.ann)
    both = pages.read("rules")
    cast.configure(dice_rules=False)

    assert "Leadership" in both and "1g" in both and "Arduous" in both
    assert "Arduous" not in pages.read("rules")


def test_every_link_to_the_rules_finds_its_section(cast):
    templates = (Path(__file__).parents[2] / "templates").rglob("*.html")
    link = re.compile(r"""url\(['"]rules['"]\) }}#([\w-]+)""")
    linked = {anchor for path in templates for anchor in link.findall(path.read_text())}
    sections = set(re.findall(r' id="([\w-]+)"', Pages(cast.ann).read("rules")))

    assert len(linked) > 5 and linked <= sections


def test_a_display_link_that_a_tv_cannot_open_says_so(cast, settings):
    act(cast.gm, create_display, name="TV")
    assert "on this computer only" in Pages(cast.gm).read("displays")
    settings.LAN_URL = "http://192.0.2.7:8000"
    page = Pages(cast.gm).read("displays")
    assert f'value="{settings.LAN_URL}/display/' in page and "on this computer only" not in page
