"""What is hidden never leaves the server, by any route."""
import re

import pytest
from django.test import Client

from campaign.services.displays import create_display
from campaign.viewer import path_to
from clocks.services.clocks import edit_clock
from clocks.services.helping import offer_help
from clocks.services.rerolls import ask_reroll, reroll_die
from tests.clocks.playing import add_clock, cast_for, inspire, play, resolve, roll
from tests.support.acting import Api, Pages, act, refused

LISTS = ("clocks/", "rolls/", "help-offers/", "events/?page_size=200", "inbox/")


@pytest.fixture
def everything(cast):
    """All that a member, and the table display, can read."""
    screen = path_to("display", act(cast.gm, create_display, name="TV").key)

    def everything(member, character, *clocks):
        pages, api = Pages(member), Api(member)
        texts = [pages.read("sheet", character), *map(pages.read, ("clocks", "history", "inbox"))]
        texts += [pages.read("clock", clock) for clock in clocks]
        texts += [api.get(path).content.decode() for path in LISTS]
        texts.append(Client(HTTP_HOST="localhost").get(screen).content.decode())
        return "\n".join(texts)

    return everything


def test_a_hidden_clock_is_in_nothing_that_its_rollers_read(cast, everything):
    clock = add_clock(cast, "Ambush", hidden=True, dc=1, segments=7)
    act(cast.gm, offer_help, clock=clock, helper=cast.tam, character=cast.wren)
    play(cast, clock, 9)
    inspire(cast, cast.wren)
    made = cast_for(cast.ann, roll(cast.gm, clock, cast.wren), cast.wren)
    act(cast.ann, reroll_die, roll=made, character=cast.wren)
    assert not re.search("Ambush|breakthrough|of 7", everything(cast.ann, cast.wren), re.I)
    assert "Ambush" in everything(cast.gm, cast.wren)


def test_a_roller_on_a_hidden_clock_sees_a_prompt_and_only_their_own_total(cast):
    group = roll(cast.gm, add_clock(cast, hidden=True), cast.tam, cast.wren, die=17)
    assert "Roll Might" in Pages(cast.ann).read("sheet", cast.wren)
    cast_for(cast.gm, group, cast.wren, die=3)
    resolve(cast.gm, group)
    seen = Api(cast.ann).get(f"rolls/{group.id}/").json()
    assert [roller["name"] for roller in seen["rollers"]] == ["Wren"]
    assert (seen["total"], seen["clock"], seen["dc"], seen["outcome"]) == (5, None, None, None)


def test_no_count_or_filter_tells_of_a_hidden_clock(cast):
    hidden = add_clock(cast, hidden=True)
    roll(cast.gm, hidden, cast.wren, cast.tam)
    for _ in range(25):
        add_clock(cast, hidden=True)
    ann = Api(cast.ann)
    for path in (
        f"rolls/?clock={hidden.id}",
        f"rolls/?character={cast.tam.id}",
        "clocks/?status=open&page_size=1",
    ):
        assert ann.get(path).json() == {"next": None, "previous": None, "results": []}
    assert "More clocks" not in Pages(cast.ann).read("sheet", cast.wren)
    assert 'rel="next"' not in Pages(cast.ann).read("clocks")


def test_no_filter_or_sort_tells_a_hidden_dc_or_fill(cast):
    for dc, filled in [(20, 3), (5, 1), (10, 2)]:
        add_clock(cast, dc=dc, filled=filled, progress_hidden=True)
    ann = Api(cast.ann)
    for query in ("dc=5", "dc__gt=7", "filled=1", "ordering=dc", "ordering=filled"):
        assert ann.get(f"clocks/?{query}").json() == ann.get("clocks/").json()


def test_errors_read_alike_for_a_hidden_clock_and_for_none(cast):
    hidden, ann = add_clock(cast, hidden=True), Api(cast.ann)

    def answers(clock_id):
        responses = [
            ann.get(f"clocks/{clock_id}/"),
            ann.get(f"clocks/{clock_id}/odds/"),
            ann.post(f"clocks/{clock_id}/tick/"),
            ann.post(f"clocks/{clock_id}/offer-help/", helper=cast.wren, character=cast.tam),
            ann.post("rolls/", clock=clock_id, rollers=[{"character": cast.wren}]),
        ]
        return [response.json()["detail"].replace(str(clock_id), "N") for response in responses]

    assert answers(hidden.id) == answers(987654)


def test_a_reroll_cannot_probe_who_else_rolled_on_a_hidden_clock(cast):
    inspire(cast, cast.wren)
    group = roll(cast.gm, add_clock(cast, hidden=True), cast.wren, cast.tam, cast="all")
    act(cast.bob, ask_reroll, roll=group, character=cast.tam)
    for character in (cast.tam, cast.add_character("Ivo")):
        with refused("reroll_not_asked"):
            act(cast.ann, reroll_die, roll=group, character=character, paid_by=cast.wren)


def test_a_hidden_dc_hides_the_odds_and_what_an_open_roll_would_do(cast, everything):
    clock = add_clock(cast, dc=73, dc_hidden=True, filled=2)
    play(cast, clock, 9)
    made = roll(cast.gm, clock, cast.wren, die=9)
    read = everything(cast.ann, cast.wren, clock)
    assert not re.search(r'DC 73|"dc":\d|Would be|to succeed|Odds from', read)
    assert "Catastrophic" in read and "1 of 4 filled" in read
    ann = Api(cast.ann)
    assert ann.get(f"clocks/{clock.id}/odds/").json()["code"] == "dc_hidden"
    seen = ann.get(f"rolls/{made.id}/").json()
    assert (seen["pending_outcome"], seen["change"], seen["fatigue"]) == (None, None, None)


def test_hiding_progress_also_hides_what_was_logged_before(cast, everything):
    clock = add_clock(cast, filled=1)
    play(cast, clock, 19)
    told = r'DC 10|reakthrough|\d of 4|segments? filled|"(dc|filled|change)":\d'
    assert re.search(told, everything(cast.ann, cast.wren, clock))
    act(cast.gm, edit_clock, clock=clock, edits={"progress_hidden": True})
    assert not re.search(told, everything(cast.ann, cast.wren, clock))


def test_the_answer_to_a_self_serve_roll_keeps_hidden_progress(cast, faces):
    clock, ann = add_clock(cast, self_serve=True, progress_hidden=True), Pages(cast.ann)
    faces.append(19)
    answer = ann.submit("roll", on=ann.url("sheet", cast.wren), character=cast.wren, clock=clock)
    assert b"= 21" in answer.content and b"reakthrough" not in answer.content


def test_a_partys_clock_is_hidden_from_the_rest(cast, everything):
    play(cast, add_clock(cast, "Ambush", party=cast.party), 9)
    assert "Ambush" in everything(cast.ann, cast.wren)
    assert "Ambush" not in everything(cast.bob, cast.tam)


def test_a_player_gets_only_their_own_odds_and_the_parts_of_their_own_modifier(cast):
    clock, bob = add_clock(cast), Api(cast.bob)
    odds = bob.get(f"clocks/{clock.id}/odds/").json()
    assert [each["character"] for each in odds] == [cast.tam.id]
    assert bob.get(f"clocks/{clock.id}/odds/?characters={cast.wren.id}").status_code == 403
    [roller] = bob.get(f"rolls/{play(cast, clock, 9).id}/").json()["rollers"]
    assert (roller["total"], roller["score"], roller["skills"]) == (11, None, None)
