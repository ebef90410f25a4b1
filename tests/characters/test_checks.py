from campaign.models.events import Event
from characters.models.checks import Check
from characters.models.traits import Attribute
from characters.services import checks
from tests.support.acting import Api, Pages, act, fresh, refused, viewer_of
from tests.support.checks import attempt, call_action, call_perk_check, tokens_of, undo
from tests.support.programs import PHONE


def latest_event(cast):
    return Event.objects.filter(campaign=cast.campaign).latest("number")


def log_for(member):
    viewer = viewer_of(member)
    return " ".join(f"{e.text_for(viewer)} {e.data_for(viewer)}" for e in Event.visible_to(viewer))


def test_the_api_calls_answers_and_runs_a_check(cast):
    gm, ann, bob = Api(cast.gm), Api(cast.ann), Api(cast.bob)
    made = gm.post("checks/", kind="action", title="Climb", attribute=cast.agility, difficulty=3)
    assert made.status_code == 201 and made.json()["difficulty"] == 3
    path = f"checks/{made.json()['id']}/"

    failed = ann.post(f"{path}attempts/", character=cast.wren, tokens=0)
    assert failed.status_code == 201
    assert not failed.json()["success"] and failed.json()["locked_until"]
    assert ann.post(f"{path}attempts/", character=cast.wren, tokens=1).status_code == 409
    assert bob.get(f"{path}attempts/").json()["results"] == []
    assert [row["score"] for row in bob.get(f"{path}scores/").json()["results"]] == [0]
    assert gm.post(f"{path}lift-lockout/", character=cast.wren).json()["locked_until"] is None
    assert gm.post(f"{path}attempts/", character=cast.wren, tokens=1).json()["success"]

    assert gm.patch(path, characters=[cast.wren]).json()["characters"] == [cast.wren.id]
    assert gm.patch(path, announced=True).json()["characters"] == [cast.wren.id]
    assert gm.patch(path, title="Stale", revision=1).json()["code"] == "edited_meanwhile"
    assert ann.get(path).json()["difficulty"] == 3
    assert bob.get(path).status_code == bob.get(f"{path}attempts/").status_code == 404


def test_malformed_checks_are_refused_by_field(cast):
    gm = Api(cast.gm)
    action = {"title": "Climb", "difficulty": 2, "attribute": cast.agility}
    for field, wrong in [
        ("attribute", {"attribute": None}),
        ("perk", {"perk": cast.wealth}),
        ("perk", {"kind": "perk"}),
        ("scenery", {"kind": "perk", "perk": cast.wealth, "attribute": None, "scenery": True}),
        ("party", {"party": cast.party, "characters": [cast.tam]}),
        ("difficulty", {"difficulty": 10**20}),
    ]:
        answer = gm.post("checks/", **action | wrong)
        assert (answer.status_code, list(answer.json()["errors"])) == (400, [field])


def test_a_hidden_difficulty_reaches_no_player(cast):
    def everything_ann_gets():
        pages, api = Pages(cast.ann), Api(cast.ann)
        html = pages.read("sheet", cast.wren) + pages.read("check", check)
        shown = [line for line in html.splitlines() if "idempotency_key" not in line]
        answers = [api.get(f"checks/{part}").json() for part in ("", f"{check.id}/scores/")]
        return " ".join([*shown, str(answers), log_for(cast.ann)])

    check = call_action(cast, 917)
    assert "917" not in everything_ann_gets() and "917" in log_for(cast.gm)
    act(cast.gm, checks.edit_check, check=check, edits={"difficulty": 863, "announced": True})
    assert "863" in log_for(cast.ann) and "917" not in log_for(cast.ann)
    act(cast.gm, checks.edit_check, check=check, edits={"announced": False})
    assert "863" not in everything_ann_gets()


def test_edits_are_undone_latest_first(cast):
    check = call_action(cast, characters=[cast.tam])
    act(
        cast.gm, checks.edit_check, check=check, edits={"attribute": cast.lore, "party": cast.party}
    )
    first = latest_event(cast)
    act(cast.gm, checks.edit_check, check=check, edits={"difficulty": 1})
    second = latest_event(cast)
    with refused("not_latest"):
        undo(cast, checks.undo_edit, first)
    undo(cast, checks.undo_edit, second)
    undo(cast, checks.undo_edit, first)
    check = fresh(check)
    assert (check.attribute, check.difficulty) == (cast.agility, 3)
    assert (check.audience.party, list(check.audience.characters.all())) == (None, [cast.tam])


def test_calling_closing_and_reopening_are_undone(cast):
    check = call_action(cast)
    called = latest_event(cast)
    assert undo(cast, checks.undo_call, called).closed
    assert not undo(cast, checks.undo_closing, latest_event(cast)).closed
    reopened = latest_event(cast)
    attempt(check, cast.wren)
    with refused("already_attempted"):
        undo(cast, checks.undo_call, called)
    assert undo(cast, checks.undo_reopening, reopened).closed


def test_the_form_forecasts_calls_and_edits(cast):
    gm = Pages(cast.gm)
    terms = {"kind": "action", "attribute": cast.lore.id, "perk": cast.wealth.id, "difficulty": 2}
    assert "1 of 2 would pass unaided:</b>\n  Tam." in gm.read(
        "check-forecast", who="everybody", **terms
    )
    assert "Nobody" in gm.read("check-forecast", who=cast.party.id, **terms)
    assert f'value="{cast.party.id}" checked' in gm.read("new-check", party=cast.party.id)
    assert (
        "characters" in gm.submit("new-check", title="Read", who="named", **terms).json()["errors"]
    )

    gm.submit("new-check", title="Read", who=cast.party, **terms)
    check = Check.objects.get()
    assert (check.perk, check.audience.party) == (None, cast.party)
    gm.submit("edit-check", check, title="Read it", who="everybody", revision=1, **terms)
    assert fresh(check).title == "Read it" and fresh(check).audience.everybody


def test_the_sheet_keeps_what_waits_and_todays_results(cast):
    ann = Pages(cast.ann)
    attempt(call_perk_check(cast, 1), cast.wren)
    call_action(cast)
    call_action(cast, title="For Tam", characters=[cast.tam])
    sheet = ann.read("sheet", cast.wren)
    assert sheet.index("Pick the lock") < sheet.index("Rally them") and "For Tam" not in sheet
    cast.end_day()
    sheet = ann.read("sheet", cast.wren)
    assert "Pick the lock" in sheet and "Rally them" not in sheet


def test_scenery_is_found_by_its_code(cast, client):
    check = call_action(cast, 917, scenery=True)
    ann = Pages(cast.ann)
    assert "Pick the lock" not in ann.read("sheet", cast.wren) + log_for(cast.ann)
    link = f"http://localhost{ann.url('check', check)}"
    sign = Pages(cast.gm).read("check-sign", check)
    assert f">{link}<" in sign and "difficulty" not in sign
    assert client.get(link, HTTP_HOST="localhost").url.endswith(f"?next={ann.url('check', check)}")
    ann.submit("attempt-check", check, character=cast.wren, tokens=0)
    assert "Try again in" in ann.read("sheet", cast.wren)


def test_a_gm_calls_an_action_and_watches_the_answer(open_page, cast):
    sheet = open_page(cast.ann, "sheet", cast.wren, viewport=PHONE)
    gm = open_page(cast.gm, "checks")
    gm.click("text=Call a check")
    gm.wait_for_selector("text=1 of 2 would pass unaided")
    gm.fill("[name=title]", "Leap the gap")
    gm.fill("[name=difficulty]", "4")
    gm.click("text=Call it")
    gm.wait_for_selector("text=Needs 2 tokens")

    sheet.click("#characters-called-checks [aria-label='One more']")
    sheet.click("#characters-called-checks button:text('Attempt')")
    sheet.wait_for_selector("text=Try again in")
    gm.click("text=Lift lockout")
    sheet.wait_for_selector("text=A retry needs 2 tokens")
    assert tokens_of(cast.wren) == (0, 1)


def test_what_can_be_answered_comes_before_a_lockout(cast):
    call_action(cast, title="Still waiting")
    attempt(call_action(cast, title="Just failed"), cast.wren)
    sheet = Pages(cast.ann).read("sheet", cast.wren)
    assert sheet.index("Still waiting") < sheet.index("Just failed")


def test_the_form_says_where_to_add_what_is_tested(cast):
    hint = "Add one in Focuses and Perks"
    assert hint not in Pages(cast.gm).read("new-check")
    Attribute.objects.update(archived=True)
    cast.configure()
    assert Pages(cast.gm).read("new-check").count(hint) == 1


def test_the_board_finds_a_contender_by_name(cast):
    board = Pages(cast.gm).read("check", call_action(cast), q="wre")
    assert f"contender-{cast.wren.id}" in board and f"contender-{cast.tam.id}" not in board
    assert 'name="q" value="wre"' in board
