import pytest
from django.test import Client

from campaign.models.accounts import User
from campaign.models.campaigns import Campaign
from campaign.site.audit import audit
from campaign.site.services.founding import create_campaign
from characters.models.constellations import Unlock
from characters.models.traits import Attribute, CoreFocus, Perk
from characters.services.creation import create_character
from shop.models.catalogue import Item, VendorKind
from shop.models.money import Coin, WealthLevel
from shop.rules.coin_presets import COIN_PRESETS
from shop.services.purchases import buy_item
from tests.support.acting import act, fresh, refused

CHOICES = dict(
    name="Fenmarch", preset="everything", coins="gold", time_zone="Asia/Tokyo", starter_set=True
)


@pytest.fixture
def founder(db):
    return User.objects.create(username="gail", name="Gail", may_create_campaigns=True)


@pytest.mark.parametrize(
    "preset, token, dice, scheduled, self_serve",
    [
        ("everything", True, True, True, False),
        ("live-action", True, False, False, False),
        ("living-world", True, True, True, True),
        ("table", False, True, False, False),
    ],
)
def test_presets(founder, preset, token, dice, scheduled, self_serve):
    owner = create_campaign(user=founder, **CHOICES | {"preset": preset})
    campaign = fresh(owner.campaign)
    assert (owner.name, owner.role, campaign.time_zone) == ("Gail", "owner", "Asia/Tokyo")
    assert (campaign.token_rules, campaign.dice_rules) == (token, dice)
    assert (campaign.due_at is not None, campaign.self_serve_by_default) == (scheduled, self_serve)


@pytest.mark.parametrize("coins", COIN_PRESETS)
def test_the_starter_set_is_playable_in_every_currency(founder, coins):
    owner = create_campaign(user=founder, **CHOICES | {"coins": coins})
    pauper = act(owner, create_character, name="Pip", player=None)
    for name in ("Hot supper", "Bed for a night"):
        act(owner, buy_item, character=pauper, item=Item.objects.get(name=name))
    richest = WealthLevel.objects.latest("level").income
    assert richest < Item.objects.latest("price").price <= 2 * richest
    assert fresh(owner.campaign).wealth_perk.name == "Wealth"
    assert audit(owner.campaign) == []


def test_the_starter_set_keeps_its_lists_rules(founder):
    create_campaign(user=founder, **CHOICES)
    for model in (CoreFocus, Attribute, Perk, Item, Unlock):
        for entry in model.objects.all():
            entry.clean_fields()
            assert entry.description and entry.namesakes().count() == 1
    for item in Item.objects.all():
        times = [time for time in (item.craft_days, item.craft_hours) if time]
        assert len(times) == (item.vendor.kind == VendorKind.ARTISAN)
    chained = Unlock.objects.exclude(requires=None)
    assert all(each.requires.constellation_id == each.constellation_id for each in chained)
    assert chained.values("requires").distinct().count() < chained.count()


def test_an_empty_campaign_still_has_its_coins(founder):
    create_campaign(user=founder, **CHOICES | {"starter_set": False})
    assert (Coin.objects.count(), Item.objects.count(), Perk.objects.count()) == (3, 0, 0)


def test_only_those_allowed_create_campaigns(db):
    with refused("founders_only"):
        create_campaign(user=User.objects.create(username="ann"), **CHOICES)


def test_a_bad_time_zone_leaves_nothing_behind(founder):
    with refused("invalid"):
        create_campaign(user=founder, **CHOICES | {"time_zone": "Mars/Olympus"})
    assert not Campaign.objects.exists()


def test_a_repeated_form_makes_one_campaign(founder):
    browser = Client(HTTP_HOST="localhost")
    browser.force_login(founder)
    assert "Create your first campaign" in browser.get("/").content.decode()
    first, second, third = (
        browser.post("/campaigns/new/", CHOICES | {"idempotency_key": key}) for key in "aab"
    )
    assert first.url == second.url != third.url
    assert browser.get("/").content.decode().count("<h2>Fenmarch</h2>") == 2
