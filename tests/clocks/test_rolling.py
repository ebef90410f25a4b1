import pytest

from characters.services.retirement import retire_character
from clocks.models.rolls import Roll
from clocks.services.amending import drop_roller
from tests.clocks.playing import add_clock, cast_for, learn, play, resolve, roll, set_scores, totals
from tests.support.acting import Api, Pages, act, fresh, refused


def test_one_tap_uses_the_best_skill_score_and_shows_its_arithmetic(cast, faces):
    set_scores(cast.wren, dexterity=4, willpower=3)
    learn(cast, cast.wren, cast.stealth, cast.tracking)
    clock, ann = add_clock(cast, skills=[cast.tracking]), Pages(cast.ann)
    assert "Roll Cunning +11" in ann.read("sheet", cast.wren)
    faces.append(14)
    answer = ann.submit("roll", on=ann.url("sheet", cast.wren), character=cast.wren, clock=clock)
    for part in ("Cunning <b>7</b>", "Stealth <b>2</b>", "Tracking <b>2</b>", "14 + 11 = 25"):
        assert part in answer.content.decode()


def test_only_resolution_moves_the_clock_and_only_once(cast):
    clock = add_clock(cast)
    made = roll(cast.gm, clock, cast.wren, die=8)
    assert fresh(clock).filled == 0
    with refused("gms_only"):
        resolve(cast.ann, made)
    resolve(cast.gm, made)
    with refused("roll_settled"):
        resolve(cast.gm, made)
    assert fresh(clock).filled == 1


def test_a_bad_roll_cannot_be_replaced_by_rolling_again(cast):
    clock = add_clock(cast)
    made = roll(cast.ann, clock, cast.wren)
    with refused("roll_open"):
        roll(cast.ann, clock, cast.wren)
    with refused("already_cast"):
        cast_for(cast.ann, made, cast.wren)


def test_every_viewer_sees_the_same_die_each_time(cast, faces):
    faces.append(13)
    made = roll(cast.ann, add_clock(cast), cast.wren)
    for member in (cast.ann, cast.bob, cast.gm, cast.ann):
        [roller] = Api(member).get(f"rolls/{made.id}/").json()["rollers"]
        assert (roller["die"], roller["total"]) == (13, 15)
        assert '<span class="die">13</span>' in Pages(member).read("clock", made.clock)


def test_modifiers_are_fixed_when_the_die_is_cast(cast):
    made = roll(cast.gm, add_clock(cast), cast.wren, die=5)
    set_scores(cast.wren, strength=10, dexterity=10, willpower=10)
    assert resolve(cast.gm, made).outcome == "failure"


def test_a_player_rolls_only_for_their_own_characters(cast):
    clock = add_clock(cast)
    cast.configure(players_enter_dice=True)
    for terms in ({}, {"die": 1}):
        with refused("not_your_character"):
            roll(cast.bob, clock, cast.wren, **terms)
    with refused("not_your_character"):
        roll(cast.bob, clock, cast.tam, cast.wren, cast="all")
    waiting = roll(cast.bob, clock, cast.tam, cast.wren)
    with refused("not_your_character"):
        cast_for(cast.bob, waiting, cast.wren)


def test_a_clock_takes_only_its_characters_and_skill_scores(cast):
    clock = add_clock(cast, party=cast.party, skill_scores=["grace"])
    with refused("not_their_clock"):
        roll(cast.gm, clock, cast.tam)
    with refused("wrong_skill_score"):
        roll(cast.ann, clock, cast.wren, skill_score="might")


def test_players_enter_physical_dice_only_if_the_campaign_allows(cast):
    clock = add_clock(cast)
    with refused("no_entered_dice"):
        roll(cast.ann, clock, cast.wren, die=20)
    cast.configure(players_enter_dice=True)
    assert roll(cast.ann, clock, cast.wren, die=20).group[0].die["entered"]
    assert "Entered" in Pages(cast.bob).read("clock", clock)


@pytest.mark.parametrize("die", [0, 21, "six"])
def test_a_face_that_no_d20_has_is_malformed(cast, die):
    rollers = [{"character": cast.wren, "die": die}]
    assert Api(cast.gm).post("rolls/", ability="strength", rollers=rollers).status_code == 400


def test_a_plain_roll_adds_the_ability_score_and_needs_no_gm(cast, faces):
    set_scores(cast.wren, willpower=6)
    faces.append(11)
    body = {"ability": "willpower", "rollers": [{"character": cast.wren}]}
    made = Api(cast.ann).post("rolls/", **body).json()
    assert (made["total"], made["status"], made["outcome"]) == (17, "resolved", None)


def test_a_group_waits_for_everybody_and_its_exact_mean_resolves_once(cast, faces):
    clock = add_clock(cast)
    faces += [7, 8]
    group = roll(cast.ann, clock, cast.wren, cast.tam)
    assert "Waiting for Tam." in Pages(cast.ann).read("sheet", cast.wren)
    with refused("roll_waiting"):
        resolve(cast.gm, group)
    Pages(cast.bob).submit("cast-die", group, character=cast.tam)
    resolved = Api(cast.gm).post(f"rolls/{group.id}/resolve/").json()
    assert (resolved["total"], resolved["outcome"]) == (9.5, "failure")


def test_a_gm_can_drop_whoever_is_missing(cast):
    group = roll(cast.gm, add_clock(cast), cast.wren, cast.tam, die=13)
    act(cast.gm, drop_roller, roll=group, character=cast.tam)
    assert (resolve(cast.gm, group).outcome, totals(group)) == ("breakthrough", [15])


def test_a_gm_calls_a_roll_from_each_character(cast):
    Pages(cast.gm).submit("call-roll", add_clock(cast), who="everybody")
    called = [(made.status, len(made.group)) for made in Roll.objects.all()]
    assert called == [("waiting", 1), ("waiting", 1)]


def test_a_player_can_search_a_large_cast_for_their_group(cast):
    for number in range(25):
        cast.add_character(f"Extra {number}")
    ann, clock = Pages(cast.ann), add_clock(cast)
    assert f'hx-get="{ann.url("call-roll", clock)}"' in ann.read("call-roll", clock)
    found = ann.read("call-roll", clock, find="tam")
    assert "<span>Tam</span>" in found and "Extra" not in found


def test_a_catastrophe_empties_a_segment_or_else_tires_everybody_who_rolled(cast):
    clock = add_clock(cast, filled=1)
    earlier = roll(cast.gm, clock, cast.wren, cast.tam, die=1)
    cast_for(cast.gm, earlier, cast.tam, die=1)
    other = cast.add_character("Ivo")
    play(cast, clock, 1, other)
    resolve(cast.gm, earlier)
    assert [fresh(each).fatigue for each in (other, cast.wren, cast.tam)] == [0, 1, 1]


def test_completion_lapses_the_other_open_rolls(cast):
    clock = add_clock(cast, filled=3)
    other = roll(cast.bob, clock, cast.tam)
    assert play(cast, clock, 19).change == 1
    assert (fresh(clock).status, fresh(other).status) == ("complete", "lapsed")


def test_retiring_cancels_a_characters_part_in_open_rolls(cast):
    alone = roll(cast.ann, add_clock(cast), cast.wren)
    group = roll(cast.bob, add_clock(cast), cast.tam, cast.wren)
    act(cast.gm, retire_character, character=cast.wren)
    assert (fresh(alone).status, fresh(group).status) == ("lapsed", "open")


def test_the_sheet_keeps_the_result_that_was_resolved_last(cast):
    slow = roll(cast.gm, add_clock(cast), cast.wren, die=13)
    roll(cast.gm, None, cast.wren, die=4, ability="strength")
    resolve(cast.gm, slow)
    assert "Breakthrough" in Pages(cast.ann).read("sheet", cast.wren)


def test_the_history_tells_who_rolled_what_and_pages_back(cast):
    clock, bob = add_clock(cast, segments=30), Pages(cast.bob)
    play(cast, clock, 19, cast.tam)
    for _ in range(20):
        play(cast, clock, 8)
    newest = bob.read("clock", clock)
    assert newest.count("1 segment filled") == 20 and "2 segments filled" not in newest
    before = newest.partition("?before=")[2].partition('"')[0]
    assert "2 segments filled" in bob.read("clock", clock, before=before)
