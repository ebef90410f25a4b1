from shop.models.money import Coin, WealthLevel
from shop.services.adjustments import adjust_savings
from tests.support.acting import act, fresh
from tests.walk.routes import GMS, MEMBERS, PLAYER, PRIVATE


def routes(walk):
    cast = walk.cast
    wren = cast.wren
    coin = Coin.objects.get(campaign=cast.campaign, symbol="g")
    level = WealthLevel.objects.get(campaign=cast.campaign, level=2)
    day = cast.end_day()
    act(cast.gm, adjust_savings, character=wren, amount=30, reason=f"{PRIVATE} reward")
    ending = {"day": lambda: fresh(cast.campaign).day, "savers": [wren]}
    platinum = {"name": "platinum", "symbol": "p", "value": 1000}

    walk.get("money", who=GMS)
    walk.form("coin-presets", who=GMS, body={"preset": "pounds"})
    walk.post("wealth-perk", who=GMS, body={"perk": cast.leadership})
    walk.editor("coin", coin, platinum)
    walk.editor("wealth-level", level, {"level": 5, "income": "2g 5s"})
    gift = {"characters": [wren], "direction": "give", "amount": "1g", "reason": "Loot"}
    walk.form("give-money", who=GMS, body=gift)
    walk.post("saving", wren, who=PLAYER, body={"saving": "always"})
    walk.get("statement", wren, who=PLAYER)
    walk.get("days", who=GMS)
    walk.form("end-day", who=GMS, body=ending)
    schedule = {"day_mode": "scheduled", "day_ends_at": "05:00", "time_zone": "Europe/London"}
    walk.form("schedule", who=GMS, body=schedule)
    walk.post("pause-days", who=GMS)
    walk.post("resume-days", who=GMS)

    walk.definitions("coins", coin, platinum)
    walk.api("POST", "coins/use-preset/", who=GMS, body={"preset": "pounds"})
    walk.definitions("wealth-levels", level, {"level": 5, "income": 250})
    walk.api("GET", f"characters/{wren.id}/wallet/", who=PLAYER)
    walk.api("PATCH", f"characters/{wren.id}/wallet/", who=PLAYER, body={"saving": "tonight"})
    walk.api("GET", f"characters/{wren.id}/statement/", who=PLAYER)
    wages = {"characters": [wren], "amount": 5, "reason": "Wages"}
    walk.api("POST", "characters/adjust-savings/", who=GMS, body=wages)
    walk.api("GET", "days/", who=MEMBERS)
    walk.api("GET", f"days/{day.id}/", who=GMS)
    walk.api("GET", "end-day/", who=GMS)
    walk.api("POST", "end-day/", who=GMS, body=ending)
    walk.api("POST", "pause/", who=GMS)
    walk.api("POST", "resume/", who=GMS)


def grow(cast):
    for number in range(3):
        cast.define(WealthLevel, level=10 + number, income=500)
        character = cast.add_character(f"Saver {number}", perks={cast.wealth: 1})
        for each in (character, cast.wren):
            act(cast.gm, adjust_savings, character=each, amount=5, reason="Wages")
        cast.end_day()
