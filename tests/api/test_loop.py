"""A group plays a day over the API, from an empty campaign, with only the fixed names."""
from datetime import datetime
from types import SimpleNamespace

from campaign.models.accounts import User
from campaign.site.audit import audit
from campaign.site.services.founding import create_campaign
from clocks import dice
from tests.api.integration import Integration, pick


def test_a_group_plays_a_day(db, monkeypatch):
    monkeypatch.setattr(dice, "d20", lambda: 11)
    user = User.objects.create(username="gail", may_create_campaigns=True)
    owner = create_campaign(
        user=user,
        name="The Salt Road",
        preset="everything",
        coins="gold",
        time_zone="UTC",
        starter_set=False,
    )
    gm = Integration(owner)
    world = _write_the_lists(gm)
    seat = gm.define("members/", name="Ann", role="player", external_id="80351110224678912")
    assert [row["id"] for row in gm.rows("members/?external_id=80351110224678912")] == [seat]
    ann = Integration(owner, {"On-Behalf-Of": seat})
    before_play = gm.get("")["last_event"]

    wren = _make_a_character(gm, ann, world, seat)
    _spend_exp(ann, world, wren)
    order = _go_shopping(ann, world, wren)
    _fill_a_clock(gm, ann, world, wren)
    _end_the_day(gm, ann, wren, order)

    events = ann.rows(f"events/?after={before_play}")
    assert {"score.raised", "clock.completed", "order.delivered"} <= {e["type"] for e in events}
    (bought,) = ann.rows("events/?type=purchase.made")
    assert pick(bought, "day", "actor", "agent") == (1, seat, owner.id)
    assert "Rope" in bought["text"] and bought["data"]["quantity"] == 2
    assert datetime.strptime(bought["at"], "%Y-%m-%dT%H:%M:%S.%fZ")
    assert audit(owner.campaign) == []


def _write_the_lists(gm):
    world = SimpleNamespace()
    world.body = gm.define("core-focuses/", name="Body")
    mind = gm.define("core-focuses/", name="Mind")
    world.lore = gm.define("attributes/", name="Lore", core_focus=mind)
    world.wealth = gm.define("perks/", name="Wealth")
    gm.define("wealth-levels/", level=1, income=100)
    gm.change("", day_mode="scheduled", day_ends_at="05:30:00", time_zone="Europe/Oslo")
    gm.change("", day_mode="manual", wealth_perk=world.wealth)

    shadow = gm.define("constellations/", name="The Shadow", kind="skill")
    skill = {"constellation": shadow, "cost": 1, "bonus": 2, "skill_score": "cunning"}
    world.stealth = gm.define("unlocks/", name="Stealth", description="Go unseen.", **skill)
    world.tracking = gm.define("unlocks/", name="Tracking", requires=world.stealth, **skill)

    merchant = gm.define("vendors/", name="The Chandler", kind="merchant")
    artisan = gm.define("vendors/", name="The Smith", kind="artisan")
    world.rope = gm.define("items/", vendor=merchant, name="Rope", price=10, stock=5)
    world.sword = gm.define("items/", vendor=artisan, name="Sword", price=20, craft_days=1)
    return world


def _make_a_character(gm, ann, world, seat):
    wren = ann.define(
        "characters/",
        name="Wren",
        player=seat,
        core_focus=world.body,
        attribute_focuses=[world.lore],
        perks=[{"perk": world.wealth, "level": 1}],
    )
    assert ann.refusal(f"characters/{wren}/raise-score/", ability="dexterity")[0] == 409
    assert ann.refusal(f"characters/{wren}/approve/") == (403, "gms_only")
    sheet = gm.do(f"characters/{wren}/approve/")
    assert sheet["exp"] == {"total": 5, "spent": 0, "unspent": 5, "bonus": 0}
    assert sheet["tokens"] == {"daily": 1, "earned": 0}
    assert sheet["ability_scores"] == {"strength": 1, "dexterity": 1, "willpower": 1}
    assert pick(sheet, "advancement", "inspiration", "fatigue") == (1, 0, 0)
    assert sheet["speed"] > 0 and sheet["max_ap"] > 0
    return wren


def _spend_exp(ann, world, wren):
    sheet = ann.do(f"characters/{wren}/raise-score/", ability="dexterity")
    assert sheet["ability_scores"]["dexterity"] == 2
    assert ann.refusal(f"characters/{wren}/unlock/", unlock=world.tracking)[0] == 409
    skilled = ann.do(f"characters/{wren}/unlock/", unlock=world.stealth)
    assert skilled["exp"]["unspent"] == sheet["exp"]["unspent"] - 1
    # The bare pair, without the Skill's bonus.
    assert skilled["skill_scores"]["cunning"] == 3


def _go_shopping(ann, world, wren):
    ann.add("purchases/", character=wren, item=world.rope, quantity=2)
    assert ann.get(f"items/{world.rope}/")["stock"] == 3
    order = ann.add("orders/", character=wren, item=world.sword)
    assert order["status"] == "crafting"
    assert ann.refusal("orders/", character=wren, item=world.sword)[0] == 409
    wallet = ann.change(f"characters/{wren}/wallet/", saving="tonight")
    assert pick(wallet, "income", "today", "savings") == (100, 60, 0)
    return order["id"]


def _fill_a_clock(gm, ann, world, wren):
    terms = {"skill_scores": ["cunning"], "skills": [world.stealth], "characters": [wren]}
    clock = gm.define("clocks/", title="Open the vault", segments=1, dc=15, **terms)
    roll = ann.add("rolls/", clock=clock, skill_score="cunning", rollers=[{"character": wren}])
    assert pick(roll, "status", "total", "outcome") == ("open", 16, None)
    roll = gm.do(f"rolls/{roll['id']}/resolve/")
    assert pick(roll, "status", "outcome") == ("resolved", "success")
    assert pick(ann.get(f"clocks/{clock}/"), "filled", "status") == (1, "complete")


def _end_the_day(gm, ann, wren, order):
    assert gm.do("end-day/", day=1)["day"] == 2
    assert gm.refusal("end-day/", day=1)[0] == 409
    assert ann.get("")["day"] == 2
    wallet = ann.get(f"characters/{wren}/wallet/")
    assert pick(wallet, "today", "savings", "saving") == (100, 50, "never")
    assert ann.get(f"characters/{wren}/")["tokens"] == {"daily": 1, "earned": 0}
    assert ann.get(f"orders/{order}/")["status"] == "delivered"
    carried = ann.rows(f"characters/{wren}/inventory/")
    assert {row["name"]: row["quantity"] for row in carried} == {"Rope": 2, "Sword": 1}
