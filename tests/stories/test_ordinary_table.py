"""An evening at a table: dice rules, four players, physical dice and a TV."""
from tests.stories.people import Person, found_campaign, join

HEROES = {"Nia": "Moss", "Omar": "Fenn", "Pia": "Juniper", "Quin": "Sorrel"}


def test_an_evening_at_the_table(new_page):
    gail, _ = found_campaign(new_page(), "Table")
    gail.go("Settings").choose("Players may").follow("Save settings")
    link = gail.invite()
    players = [join(new_page, link, name) for name in HEROES]
    for player, hero in zip(players, HEROES.values()):
        player.fill(name=hero).follow("Send for approval")
    gail.go("Approvals").page.check("[data-select-all]")
    gail.press("Approve the ticked")
    nia, omar = players[:2]
    nia.press("Raise Strength to 2 for 1 EXP")
    assert "Wallet" not in nia.page.inner_text("main")

    gail.go("Table display").open("New link").fill(name="TV").submit("Make the link")
    tv = Person(new_page())
    tv.page.goto(gail.page.get_attribute("main a[href*='/display/']", "href"))
    gail.go("Dashboard").open("Start a clock").fill(title="Raise the gate")
    gail.choose("Extended", "Medium").submit("Start it")

    nia.open("Options for a roll on Raise the gate").fill(die=11).submit("Roll")
    gail.sees("Would be Breakthrough").sees("Entered").press("Resolve")
    tv.page.wait_for_selector("[aria-label$='2 of 3 filled']")
    omar.open("Options for a roll on Raise the gate").fill(die=20).submit("Roll")
    gail.press("Resolve").press("Inspire them")
    tv.sees("Complete").sees("Critical")

    gail.open("advance everybody").fill(cap=2, reason="The gate is up.").submit("Advance")
    for player in players:
        player.sees("Advancement 2")
    nia.sees("Unspent 9", "#characters-experience")
