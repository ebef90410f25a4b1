"""The people who call on a generated campaign, and the rows that they ask for."""
import json

from django.apps import apps
from django.conf import settings
from django.test import Client

from campaign.models.displays import Display
from campaign.models.members import Member
from campaign.services.api_tokens import create_api_token
from campaign.viewer import Viewer
from campaign.writes import perform
from characters.models.characters import Character
from shop.services.adjustments import adjust_many_savings

CROWD = 50
WRENS = {"character__name": "Wren Ashdown"}
# Each is the newest row that matches.
ROWS = {
    "wren": ("characters.Character", {"name": "Wren Ashdown"}),
    "tam": ("characters.Character", {"name": "Brother Tam"}),
    "corvin": ("characters.Character", {"name": "Old Corvin"}),
    "sable": ("characters.Character", {"name": "Sable"}),
    "party": ("characters.Party", {"name": "The Vanguard"}),
    "core_focus": ("characters.CoreFocus", {"name": "Body"}),
    "attribute": ("characters.Attribute", {"name": "Lore"}),
    "perk": ("characters.Perk", {"name": "Leadership"}),
    "constellation": ("characters.Constellation", {"unlocks__name": "Tracking"}),
    "unlock": ("characters.Unlock", {"name": "Tracking"}),
    "spend": ("characters.ExpSpend", WRENS),
    "request": ("characters.ExpRequest", {"character__name": "Isolde Varga"}),
    "bonus": ("characters.BonusExp", WRENS),
    "hireling": ("characters.Hireling", WRENS),
    "check": ("characters.Check", {"closed": False}),
    "old_check": ("characters.Check", {"closed": True}),
    "attempt": ("characters.Attempt", WRENS),
    "vendor": ("shop.Vendor", {"name": "Tansy's Outfitters"}),
    "torch": ("shop.Item", {"name": "Torch"}),
    "spear": ("shop.Item", {"name": "Spear"}),
    "coin": ("shop.Coin", {}),
    "wealth_level": ("shop.WealthLevel", {}),
    "purchase": ("shop.Purchase", WRENS),
    "order": ("shop.Order", WRENS),
    "open_order": ("shop.Order", {"character__name": "Old Corvin"}),
    "holding": ("shop.Holding", WRENS | {"item__name": "Rope"}),
    "clock": ("clocks.Clock", {"status": "open", "audience__hidden": False}),
    "old_clock": ("clocks.Clock", {"status": "complete"}),
    "roll": ("clocks.Roll", {"status": "open", "rollers__character__name": "Old Corvin"}),
    "offer": ("clocks.HelpOffer", {}),
    "event": ("campaign.Event", WRENS | {"type": "purchase.made"}),
    "day": ("campaign.Day", {}),
    "member": ("campaign.Member", {"name": "Player 1"}),
    "invite": ("campaign.Invite", {}),
    "display": ("campaign.Display", {}),
}


def describe(demo):
    gm = Member.objects.get(user__username=demo["gm"]["username"])
    wren = Character.objects.get(pk=demo["players"][0]["character"])
    perform(Viewer.of(gm), lambda command: _fund(command, wren.id))
    ids = {"campaign": gm.campaign_id} | {
        name: apps.get_model(model).objects.filter(campaign=gm.campaign_id, **match).latest("id").id
        for name, (model, match) in ROWS.items()
    }
    ids |= {"display_key": Display.objects.get(pk=ids["display"]).key, "stamp": wren.portrait_stamp}
    extras = Character.objects.filter(campaign=gm.campaign_id, player__name__startswith="Extra")
    crowd = list(extras.order_by("id")[:CROWD])
    # They did nothing all year, so what they may read is spread thinly through the log.
    idler = extras.filter(advancement=1).earliest("id")
    members = {"gm": gm, "player": wren.player, "idler": idler.player}
    found = {
        "ids": ids | {"idler": idler.id},
        "people": {
            role: {"session": _session(member), "token": _token(member)}
            for role, member in members.items()
        },
        "crowd": [{"session": _session(each.player), "character": each.id} for each in crowd],
    }
    print(json.dumps(found))


def _fund(command, character_id):
    character = Character.objects.get(pk=character_id)
    adjust_many_savings(command=command, characters=[character], amount=10**6, reason="A legacy.")


def _session(member):
    browser = Client()
    browser.force_login(member.user, settings.AUTHENTICATION_BACKENDS[-1])
    return browser.session.session_key


def _token(member):
    def create(command):
        return create_api_token(command=command, name="Benchmarks", read_only=False)

    return perform(Viewer.of(member), create)[1]
