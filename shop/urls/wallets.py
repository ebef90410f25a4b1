from django.urls import path

from campaign.api.routes import routes
from campaign.models.campaigns import RuleSet
from campaign.pages.editors import editor_paths
from campaign.pages.views import either
from shop.api.days import DayViewSet, EndDayViewSet
from shop.api.money import CoinViewSet, WealthLevelViewSet
from shop.api.wallets import WalletViewSet
from shop.forms.money import CoinForm, WealthLevelForm
from shop.services.coins import save_coin
from shop.views import days, money, wallets

pages = [
    path("money/", money.money, name="money"),
    path("money/presets/", either(money.presets, money.use_preset), name="coin-presets"),
    path("money/wealth-perk/", money.wealth_perk, name="wealth-perk"),
    path("money/give/", either(wallets.gift_form, wallets.give), name="give-money"),
    *editor_paths("coin", CoinForm, rules=RuleSet.TOKEN, save=save_coin),
    *editor_paths("wealth-level", WealthLevelForm, rules=RuleSet.TOKEN),
    path("characters/<id:character_id>/saving/", wallets.saving, name="saving"),
    path("characters/<id:character_id>/statement/", wallets.statement, name="statement"),
    path("days/", days.reports, name="days"),
    path("days/end/", either(days.preview, days.end), name="end-day"),
]
api = [
    path("end-day/", EndDayViewSet.as_view({"get": "preview", "post": "end"}), name="api-end-day"),
    *routes(
        {
            "coins": CoinViewSet,
            "wealth-levels": WealthLevelViewSet,
            "characters": WalletViewSet,
            "days": DayViewSet,
        }
    ),
]
