from functools import lru_cache, partial

from campaign.models.campaigns import Campaign, RuleSet
from campaign.models.days import Day
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from shop.models.wallets import Saving
from shop.services.coins import in_coins
from shop.services.forecasts import forecast_for


@panel("shop/panels/wallet.html", topics="wallet tokens day", rules=RuleSet.TOKEN)
def wallet(viewer: Viewer, character: Character) -> Context:
    return {
        "forecast": forecast_for(character),
        "choices": Saving.choices,
        "money": partial(in_coins, viewer.campaign),
    }


@panel("shop/panels/last_day.html", topics="day", rules=RuleSet.TOKEN)
def last_day(viewer: Viewer) -> Context | None:
    campaign = viewer.campaign
    if campaign.day == 1 or not viewer.is_gm:
        return None
    day = _yesterday(campaign, campaign.day, campaign.edition)
    return {"day": day, "money": partial(in_coins, campaign)} if day else None


@lru_cache(maxsize=128)
def _yesterday(campaign: Campaign, today: int, edition: str) -> Day | None:
    """A report never changes. The edition tells apart campaigns that came to have one id."""
    return Day.objects.filter(campaign=campaign, number=today - 1).first()
