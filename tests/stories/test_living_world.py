"""A month on a living-world server, which then moves to PostgreSQL."""
import re
from datetime import timedelta

from django.utils import timezone

from campaign.models.campaigns import Campaign
from campaign.models.members import Member, Role
from campaign.models.webhooks import Webhook
from characters.models.characters import Character
from characters.services.exp_requests import request_exp
from clocks.models.clocks import Clock
from tests.stories.people import Person, found_campaign, join
from tests.support.acting import act, fresh
from tests.support.installations import Installation
from tests.support.receivers import DISCORD_PATH, Receiver, deliver

CROWD = [f"Player {number}" for number in range(59)]
ROSTER = [
    ("Name", "Player", "Inspiration"),
    *[("Moss", "Nia", 1), ("Gale", "Gail", 0), ("Hawk", "Hal", 0), ("Iris", "Ida", 0)],
    *[(f"Settler {number}", name, 0) for number, name in enumerate(CROWD)],
]


def test_a_month_in_a_living_world(new_page, chromium, postgres, tmp_path, settings):
    settings.PRIVATE_WEBHOOKS = True
    gail, campaign = found_campaign(new_page(timezone_id="Europe/London"), "Living world")
    hal = join(new_page, gail.invite("GM"), "Hal", timezone_id="America/Chicago")
    nia = join(new_page, gail.invite(), "Nia", timezone_id="Asia/Tokyo")
    for name, role in [("Ida", Role.GM), *[(name, Role.PLAYER) for name in CROWD]]:
        Member.objects.create(campaign=campaign, name=name, role=role)
    gail.import_sheet("Roster", ROSTER)
    nia.go("Sheet")

    with Receiver() as discord:
        gail.go("Discord").open("New webhook").fill(name="Town square")
        gail.fill(url=discord.url + DISCORD_PATH).press("Add webhook", "dialog").press(
            "Done", "dialog"
        )
        _let_days_pass(campaign, 23, nia)
        _raise_the_cap_and_clear_the_queue(gail, hal, nia)
        _run_a_hidden_group_clock(gail, nia)
        _leave_a_clock_running_for_a_week(campaign, gail, nia)
        deliver(Webhook.objects.get())
    posted = " ".join(each.body.decode() for each in discord.received)
    assert "Day 30" in posted and "Dig the well" in posted and "The ambush" not in posted

    with gail.go("Settings").follow("archive page").page.expect_download() as download:
        gail.press("Download the archive")
    with Installation(tmp_path / "new", DATABASE_URL=postgres.new_database()) as site:
        _move_in(site, chromium, download.value.path())


def _let_days_pass(campaign, days, nia):
    """By putting the schedule back. The next request finds it overdue."""
    today, due = fresh(campaign).day, timezone.now() - timedelta(days=days - 1, seconds=1)
    Campaign.objects.update(day_ends_at=due.time(), time_zone="UTC", next_day_end=due, due_at=due)
    nia.go("Sheet").sees(f"Day {today + days} ends in")


def _raise_the_cap_and_clear_the_queue(gail, hal, nia):
    gail.go("Dashboard").open("Raise the cap").fill(cap=3).submit("Set the cap")
    for player in (nia, gail.go("Sheet")):
        player.open("Ask for 10 EXP").fill(story="I wintered in the fen.")
        player.submit("Send the request")
    for settler in Character.objects.filter(name__startswith="Settler")[:28]:
        act(settler.player, request_exp, character=settler, story="I built a fence.")

    # Gail's own request must wait for another GM.
    for gm, waiting in [(gail, "Gale"), (hal, "Nothing is waiting")]:
        gm.go("Approvals").page.check("[data-select-all]")
        gm.press("Approve the ticked").sees("Approved", "#toasts").sees(waiting)
    nia.sees("Advancement 3")
    assert Character.objects.filter(advancement=3).count() == 30


def _run_a_hidden_group_clock(gail, nia):
    gail.go("Hirelings").open("Add a Hireling").fill(name="Pip", character="Moss", strength=6)
    gail.submit("Add Hireling")
    gail.go("Dashboard").open("Start a clock").fill(title="The ambush").unfold()
    gail.page.uncheck("dialog [name=self_serve]")
    gail.choose("Might", "Hide the whole clock").submit("Start it")
    gail.open("Call a roll on The ambush").choose("Choose…")
    for name in ("Moss", "Gale"):
        gail.fill(find=name).choose(name)
    gail.choose("As a group").submit("Start the roll")

    nia.open("Options", "#clocks-my-rolls").choose("Pip").submit("Roll")
    gail.sees("with Pip")
    nia.press("Reroll: 1 Inspiration")
    gail.page.wait_for_selector("#clocks-roll-queue .die.struck")
    gail.press("Resolve")
    nia.sees("Last roll")
    assert "ambush" not in nia.page.content()


def _leave_a_clock_running_for_a_week(campaign, gail, nia):
    gail.open("Start a clock").fill(title="Dig the well").choose("Other…").fill(own_segments=20)
    gail.submit("Start it")
    for _ in range(7):
        nia.press("Roll Might +2 on Dig the well").sees("No rolls left today")
        _let_days_pass(campaign, 1, nia)
    assert Clock.objects.get(title="Dig the well").rolls.filter(status="resolved").count() == 7


def _move_in(site, chromium, archive):
    server = site.serve()
    gail, nia = Person(chromium.new_page()), Person(chromium.new_page())
    gail.page.goto(re.search(r"http\S+/setup/\S+", server.log)[0])
    gail.sign_up("Gail").page.goto(f"{server.url}/campaigns/import/")
    gail.page.set_input_files("[name=archive]", archive)
    gail.follow("Import").follow("Invite Nia")
    nia.page.goto(gail.page.input_value("[aria-label=Link]"))

    nia.sign_up("Nia").sees("Moss").sees("Advancement 3").sees("Day 31")
    assert "no breaches" in site.run("audit").stdout
    for person in (gail, nia):
        person.page.close()
