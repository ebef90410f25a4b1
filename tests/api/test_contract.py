"""The fixed names that a day's play doesn't reach. Integrations depend on each of them."""
import pytest

from tests.api.integration import Integration, pick, problem

SHEET_FIELDS = """player core_focus attribute_focuses perks ability_scores skill_scores advancement
    exp tokens inspiration fatigue speed max_ap""".split()


@pytest.fixture
def gm(cast):
    return Integration(cast.gm)


@pytest.fixture
def ann(cast):
    return Integration(cast.ann)


@pytest.fixture
def bob(cast):
    return Integration(cast.bob)


def adjust(gm, character, resource, amount):
    path = f"characters/{character.id}/adjust/"
    return gm.do(path, resource=resource, amount=amount, reason="A ruling")


def test_definitions_need_only_their_fixed_fields_and_take_patch(cast, gm):
    wren, lore = cast.wren.id, cast.lore.id
    scores = {"strength": 3, "dexterity": 2, "willpower": 1}
    definitions = [
        ("members/", {"name": "Cy"}),
        ("parties/", {"name": "The Rearguard", "characters": [wren]}),
        ("core-focuses/", {"name": "Spirit"}),
        ("attributes/", {"name": "Brawn", "core_focus": cast.body.id}),
        ("perks/", {"name": "Luck"}),
        ("wealth-levels/", {"level": 3, "income": 200}),
        ("constellations/", {"name": "The Bow", "kind": "ability"}),
        ("unlocks/", {"name": "Lunge", "constellation": cast.blade.id}),
        ("characters/", {"name": "Moss", "player": None}),
        ("hirelings/", {"name": "Pip", "character": wren, "ability_scores": scores, "skills": []}),
        ("vendors/", {"name": "The Baker", "kind": "merchant"}),
        ("items/", {"name": "Hook", "vendor": cast.artisan.id, "price": 3, "craft_hours": 2}),
        ("checks/", {"title": "Read", "kind": "action", "attribute": lore, "difficulty": 2}),
        ("clocks/", {"title": "The watch", "segments": 4, "dc": 10}),
    ]
    for path, fields in definitions:
        row = gm.define(path, **fields)
        (label,) = fields.keys() & {"name", "title", "income"}
        gm.change(f"{path}{row}/", **{label: fields[label] * 2})


def test_records_of_play_change_only_by_commands(cast, ann):
    wren = cast.wren.id
    purchase = ann.add("purchases/", character=wren, item=cast.rope.id)
    assert purchase["quantity"] == 1
    for method in ("PATCH", "PUT", "DELETE"):
        answer = ann.api.call(method, f"purchases/{purchase['id']}/", {"quantity": 2})
        assert problem(answer) == (405, "method_not_allowed")
    order = ann.add("orders/", character=wren, item=cast.sword.id)
    assert ann.do(f"orders/{order['id']}/cancel/")["status"] == "cancelled"
    assert ann.rows("orders/?status=crafting") == []


def test_what_may_not_be_seen_is_null_or_absent(cast, gm, bob):
    other = bob.get(f"characters/{cast.wren.id}/")
    assert other["name"] == "Wren" and set(pick(other, *SHEET_FIELDS)) == {None}
    assert None not in pick(bob.get(f"characters/{cast.tam.id}/"), *SHEET_FIELDS)
    assert problem(bob.api.get(f"characters/{cast.wren.id}/wallet/"))[0] in (403, 404)

    terms = {"title": "The watch", "segments": 4, "dc": 10}
    veiled = gm.define("clocks/", dc_hidden=True, progress_hidden=True, **terms)
    assert pick(bob.get(f"clocks/{veiled}/"), "segments", "dc", "filled") == (4, None, None)
    for secret in ({"hidden": True}, {"party": cast.party.id}):
        clock = gm.define("clocks/", **terms, **secret)
        assert problem(bob.api.get(f"clocks/{clock}/")) == (404, "not_found")
    assert [row["id"] for row in bob.rows("clocks/")] == [veiled]


def test_adjustments_and_the_fatigue_question(cast, gm, ann):
    path = f"characters/{cast.wren.id}/"
    adjust(gm, cast.wren, "savings", 30)
    adjust(gm, cast.wren, "savings", -10)
    assert ann.get(f"{path}wallet/")["savings"] == 20
    assert adjust(gm, cast.wren, "tokens", 2)["tokens"] == {"daily": 1, "earned": 2}
    assert adjust(gm, cast.wren, "inspiration", 2)["inspiration"] == 2
    for avoid, after in [(True, (1, 0)), (False, (1, 1))]:
        adjust(gm, cast.wren, "fatigue", 1)
        sheet = ann.do(f"{path}answer-fatigue/", avoid=avoid)
        assert pick(sheet, "inspiration", "fatigue") == after


def test_advancement_and_bonus_exp(cast, gm, ann):
    wren = cast.wren.id
    gm.change("", advancement_cap=2)
    for verb, status in [("decline", "declined"), ("approve", "approved")]:
        request = ann.add("exp-requests/", character=wren, story="We crossed the marsh.")
        assert request["status"] == "open"
        assert gm.do(f"exp-requests/{request['id']}/{verb}/")["status"] == status
    assert ann.get(f"characters/{wren}/")["advancement"] == 2
    assert gm.do(f"characters/{cast.tam.id}/advance/", reason="Late")["advancement"] == 2
    for kind in ("flaw", "scar", "other"):
        gm.define("bonus-exp/", character=wren, kind=kind, amount=1, trade_off="A limp.")
    assert ann.get(f"characters/{wren}/")["exp"]["bonus"] == 3


def test_actions_and_perk_checks(cast, gm, ann, bob):
    terms = {"kind": "action", "title": "Read the door", "attribute": cast.lore.id}
    action = gm.define("checks/", difficulty=4, party=cast.party.id, **terms)
    assert ann.get(f"checks/{action}/")["difficulty"] is None
    assert bob.rows("checks/") == []
    failed = ann.add(f"checks/{action}/attempts/", character=cast.wren.id, tokens=1)
    assert failed["success"] is False and failed["locked_until"].endswith("Z")
    retry = ann.refusal(f"checks/{action}/attempts/", character=cast.wren.id)
    assert retry == (409, "locked_out")

    terms = {"kind": "perk", "title": "Rally", "perk": cast.leadership.id, "announced": True}
    check = gm.define("checks/", difficulty=1, characters=[cast.wren.id], **terms)
    assert ann.get(f"checks/{check}/")["difficulty"] == 1
    passed = ann.add(f"checks/{check}/attempts/", character=cast.wren.id)
    assert pick(passed, "success", "locked_until") == (True, None)


def test_a_group_roll_waits_and_is_rerolled_with_anothers_inspiration(cast, gm, ann, bob):
    wren, tam, moss = cast.wren.id, cast.tam.id, cast.add_character("Moss").id
    adjust(gm, cast.tam, "inspiration", 1)
    clock = gm.define("clocks/", title="The ford", segments=6, dc=10, skill_scores=[])
    rollers = [{"character": wren}, {"character": tam, "die": 12}, {"character": moss}]
    roll = gm.add("rolls/", clock=clock, skill_score="might", rollers=rollers)
    assert roll["status"] == "waiting"
    assert [each["die"] is None for each in roll["rollers"]] == [True, False, False]

    path = f"rolls/{roll['id']}/"
    assert ann.do(f"{path}cast/", character=wren)["status"] == "open"
    assert bob.refusal(f"{path}reroll/", character=wren, paid_by=tam)[0] in (403, 409)
    ann.do(f"{path}ask-reroll/", character=wren)
    roll = gm.do(f"{path}reroll/", character=wren, paid_by=tam, die=17)
    totals = [each["total"] for each in roll["rollers"]]
    assert totals[:2] == [19, 14] and roll["total"] == pytest.approx(sum(totals) / 3, abs=0.01)


def test_rolls_with_help_and_plain_rolls(cast, gm, ann, bob):
    wren, tam = cast.wren.id, cast.tam.id
    scores = {"strength": 4, "dexterity": 4, "willpower": 4}
    pip = gm.define("hirelings/", character=wren, name="Pip", ability_scores=scores)
    clock = gm.define("clocks/", title="The ford", segments=6, dc=10, self_serve=True)
    bob.do(f"clocks/{clock}/offer-help/", helper=tam, character=wren)
    for help_ in ({"helper": tam}, {"hireling": pip}):
        rollers = [{"character": wren} | help_]
        roll = ann.add("rolls/", clock=clock, skill_score="might", rollers=rollers)
        assert roll["rollers"][0] == roll["rollers"][0] | help_
        assert gm.do(f"rolls/{roll['id']}/void/")["status"] == "void"
    plain = gm.add("rolls/", ability="strength", rollers=[{"character": wren, "die": 9}])
    assert pick(plain, "total", "outcome") == (10, None)


def test_an_event_is_undone_once(cast, gm, ann):
    ann.add("purchases/", character=cast.wren.id, item=cast.rope.id)
    (event,) = gm.rows("events/?kind=money&type=purchase.made")
    path = f"events/{event['id']}/undo/"
    assert ann.refusal(path, reason="Oops")[0] == 403
    undone = gm.do(path, reason="Oops")
    assert gm.rows(f"events/?after={event['number']}") == [undone]
    assert gm.rows(f"events/?kind=money&before={undone['number']}")[-1]["undone"] is True
    assert gm.refusal(path, reason="Oops")[0] == 409
    assert ann.rows(f"characters/{cast.wren.id}/inventory/") == []
