import pytest

from clocks.models.clocks import Clock
from clocks.services.clocks import (
    archive_clock,
    duplicate_clock,
    edit_clock,
    reopen_clock,
    reorder_clock,
    settings_of,
)
from clocks.services.progress import tick_clock
from tests.clocks.playing import add_clock, play, roll
from tests.support.acting import Api, Pages, act, fresh, refused


def edit(cast, clock, **edits):
    return act(cast.gm, edit_clock, clock=clock, edits=edits)


def test_a_title_and_two_choices_start_a_clock(cast):
    Pages(cast.gm).submit("new-clock", title="Ford", segments=2, dc=15, who=cast.party)
    clock = Clock.objects.get()
    assert (clock.segments, clock.dc, clock.audience.party) == (2, 15, cast.party)


def test_numbers_outside_the_guide_are_asked_for_and_kept_by_an_edit(cast):
    gm, form = Pages(cast.gm), {"title": "Ford", "segments": "other", "dc": 5, "who": "everybody"}
    assert gm.submit("new-clock", **form).json()["errors"] == {"own_segments": ["Enter a number."]}
    gm.submit("new-clock", own_segments=12, **form)
    assert 'name="own_segments" value="12"' in gm.read("edit-clock", Clock.objects.get())


@pytest.mark.parametrize("bad", [{"segments": 0}, {"segments": 101}, {"dc": 101}, {"title": ""}])
def test_settings_beyond_the_limits_are_malformed(cast, bad):
    body = {"title": "Ford", "segments": 3, "dc": 10} | bad
    assert Api(cast.gm).post("clocks/", **body).status_code == 400


def test_an_ability_cannot_be_listed_as_a_skill(cast):
    with refused("invalid"):
        add_clock(cast, skills=[cast.dash])


def test_ticks_stop_at_both_ends_and_a_full_clock_takes_no_rolls(cast):
    clock = add_clock(cast)
    with refused("no_change"):
        act(cast.gm, tick_clock, clock=clock, amount=-1)
    clock = act(cast.gm, tick_clock, clock=clock, amount=9)
    assert (clock.filled, clock.status) == (4, "complete")
    with refused("clock_complete"):
        roll(cast.ann, clock, cast.wren)
    assert act(cast.gm, reopen_clock, clock=clock).filled == 3


def test_a_new_dc_or_size_never_rewrites_past_results(cast):
    clock = add_clock(cast)
    past, still_open = play(cast, clock, 8), roll(cast.gm, clock, cast.tam, die=8)
    edit(cast, clock, dc=15, segments=6)
    api = Api(cast.gm)
    seen = api.get(f"rolls/{past.id}/").json()
    assert (seen["dc"], seen["outcome"], fresh(clock).filled) == (10, "success", 1)
    assert api.get(f"rolls/{still_open.id}/").json()["pending_outcome"] == "catastrophic"


def test_shrinking_to_the_fill_completes_and_no_further(cast):
    clock = add_clock(cast, filled=2)
    with refused("below_fill"):
        edit(cast, clock, segments=1)
    assert edit(cast, clock, segments=2).status == "complete"


def test_an_edit_from_an_old_form_is_refused(cast):
    clock = add_clock(cast)
    edit(cast, clock, title="Newer", revision=1)
    with refused("edited_meanwhile"):
        edit(cast, clock, title="Older", revision=1)


def test_archiving_lapses_open_rolls_for_good(cast):
    clock = add_clock(cast)
    made = roll(cast.ann, clock, cast.wren)
    act(cast.gm, archive_clock, clock=clock)
    assert act(cast.gm, reopen_clock, clock=clock).is_open
    assert fresh(made).status == "lapsed"


def test_a_duplicate_has_the_settings_but_not_the_progress(cast):
    clock = add_clock(cast, filled=2, characters=[cast.tam], skills=[cast.tracking], hidden=True)
    copy = act(cast.gm, duplicate_clock, clock=clock)
    assert (settings_of(fresh(copy)), copy.filled) == (settings_of(fresh(clock)), 0)


def test_the_board_follows_the_gms_order_and_the_chosen_party(cast):
    first = add_clock(cast, "First")
    add_clock(cast, "Second", party=cast.party)
    add_clock(cast, "Tam's own", characters=[cast.tam])
    act(cast.gm, reorder_clock, clock=first, direction="up")
    page = Pages(cast.gm).read("dashboard", party=cast.party.id)
    assert page.index("Call a roll on First") < page.index("Call a roll on Second")
    assert "Call a roll on Tam" not in page


def test_the_odds_follow_the_form(cast):
    odds = Pages(cast.gm).read("clock-odds", segments=1, dc=5, who=cast.party.id)
    assert "Wren" in odds and "Tam" not in odds
    assert "65%" in odds and "<b>1.1</b> rolls" in odds


def test_with_the_dice_rules_off_nothing_shows_and_nothing_is_lost(cast):
    clock = add_clock(cast)
    cast.configure(dice_rules=False)
    assert "Clocks and rolls" not in Pages(cast.ann).read("sheet", cast.wren)
    with refused("rules_off"):
        roll(cast.ann, clock, cast.wren)
    cast.configure(dice_rules=True)
    assert clock.title in Pages(cast.ann).read("sheet", cast.wren)


def test_giving_a_clock_to_a_party_takes_it_from_named_characters_and_back(cast):
    clock, gm = add_clock(cast, characters=[cast.tam]), Api(cast.gm)
    given = gm.patch(f"clocks/{clock.id}/", party=cast.party).json()
    assert (given["party"], given["characters"]) == (cast.party.id, [])
    given = gm.patch(f"clocks/{clock.id}/", characters=[cast.tam]).json()
    assert (given["party"], given["characters"]) == (None, [cast.tam.id])


def test_the_api_gives_a_draft_clocks_odds_for_each_character_and_the_group(cast):
    query = f"dc=10&segments=2&characters={cast.wren.id}&characters={cast.tam.id}"
    *alone, group = Api(cast.gm).get(f"clocks/draft-odds/?{query}").json()
    assert [each["chance"]["breakthrough"] for each in alone] == [0.4, 0.4]
    assert (group["character"], group["chance"]["breakthrough"]) == (None, 120 / 400)
