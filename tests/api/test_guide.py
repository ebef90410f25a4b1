"""A bot's author has only docs/api.md: its examples are run, in order, against a real server."""
import os
import re
import subprocess
import sys

from campaign.event_types import EVENT_TYPES
from campaign.models.events import Event
from campaign.models.members import Member
from clocks.models.rolls import Roll
from tests.api.relay import Relay, lose_the_answer, throttle
from tests.support.installations import CHECKOUT
from tests.support.processes import find_program

GUIDE = (CHECKOUT / "docs/api.md").read_text()


def run_examples(language, interpreter, **variables):
    script = "\n".join(re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL))
    environment = os.environ | variables | {"no_proxy": "*", "PYTHONUTF8": "1"}
    result = subprocess.run(
        [*interpreter, "-c", script], env=environment, capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_bot_rolls_for_a_player_through_a_timeout_and_follows_the_feed(server_url, demo):
    root, token = f"/api/v1/campaigns/{demo['campaign']}/", demo["gm"]["token"]
    assert find_program("curl") and find_program("jq")
    shell = ["bash", "-euo", "pipefail"]
    printed = run_examples("sh", shell, API=server_url + root, TOKEN=token)
    assert '"name": "The Salt Road (demo)"' in printed
    assert printed.endswith("\n".join(sorted(EVENT_TYPES)) + "\n")
    player = Member.objects.get(external_id="80351110224678912")

    rolls, last_event = Roll.objects.count(), Event.objects.latest("number").number
    with Relay(server_url) as relay:
        # The roll is made but its answer is lost, and then the retry is told to slow down.
        relay.mishaps = [lose_the_answer, throttle]
        variables = {"API": relay.url + root, "TOKEN": token, "TIMEOUT": "3"}
        result, *feed = run_examples("python", [sys.executable], **variables).splitlines()

    assert relay.mishaps == [] and Roll.objects.count() == rolls + 1
    events = Event.objects.filter(number__gt=last_event).order_by("number")
    assert [line.split()[0] for line in feed] == [event.type for event in events]
    cast = events.get(type="roll.cast")
    assert (cast.actor, cast.agent.role, cast.character.player) == (player, "owner", player)
    assert result == "{character}: {face} + {modifier} = {total}".format_map(cast.data)


def test_the_events_that_it_lists_have_that_data(demo):
    rows = re.findall(r"^\| `(\w+\.\w+)` \| (.*) \|$", GUIDE, re.MULTILINE)
    assert rows
    for name, keys in rows:
        event = Event.objects.filter(type=name).first()
        assert set(re.findall(r"`(\w+)`", keys)) <= event.data.keys(), name


def test_the_routes_that_it_names_exist(document):
    paths = {re.sub(r"{\w+}", "{}", path).split("/{}/", 1)[1] for path in document["paths"]}
    named = set(re.findall(r"`([a-z][\w{}/-]*/)`", GUIDE))
    assert named and {re.sub(r"{\w+}|\d+", "{}", path) for path in named} <= paths
