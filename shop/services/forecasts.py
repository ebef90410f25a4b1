"""What the end of the day will do, read from the code that does it."""
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import F, QuerySet

from campaign.command import Command
from campaign.models.campaigns import Campaign
from campaign.models.days import Day
from campaign.prepared import prepared
from campaign.services.days import end_day
from campaign.viewer import Viewer
from campaign.writes import rehearse
from characters.models.characters import Character
from shop.models.wallets import Saving, Wallet
from shop.services.upkeep import HAS_TOKEN, SAVEABLE, TONIGHTS_SAVING, active_wallets
from shop.services.wallets import choose_saving

MOST_SAVERS_LISTED = 100


@dataclass(frozen=True)
class Forecast:
    wallet: Wallet
    saved: int
    # What a token would save, whatever the choice.
    saveable: int

    @property
    def wasted(self) -> int:
        return self.wallet.today - self.saved

    @property
    def tokens_spent(self) -> int:
        return 1 if self.saved else 0


def forecast_for(character: Character) -> Forecast:
    wallet = _wallet_tonight(character).one()
    return Forecast(wallet, wallet.saved, wallet.saveable)


def possible_savers(campaign: Campaign) -> QuerySet[Wallet]:
    """The wallets that a token could save for tonight, with `name`, `saveable` and `saved`."""
    wallets = active_wallets(campaign).filter(HAS_TOKEN)
    described = wallets.annotate(
        name=F("character__name"), saveable=SAVEABLE, saved=TONIGHTS_SAVING
    )
    return described.filter(saveable__gt=0).order_by("name", "id")


def end_day_with_savers(*, command: Command, day: int, savers: Iterable[Character] = ()) -> Day:
    """End the day, choosing `tonight` first for players who told the GM rather than their sheet."""
    command.viewer.require_gm()
    for character in savers:
        choose_saving(command=command, character=character, saving=Saving.TONIGHT)
    return end_day(command=command, day=day)


def preview_day_end(viewer: Viewer, savers: Iterable[Character] = ()) -> Day:
    """The record that ending the day now would leave."""
    return rehearse(
        viewer,
        lambda command: end_day_with_savers(
            command=command, day=command.campaign.day, savers=savers
        ),
    )


@prepared
def _wallet_tonight(character: Character) -> QuerySet[Any]:
    wallets = Wallet.objects.annotate(saved=TONIGHTS_SAVING, saveable=SAVEABLE)
    return wallets.filter(character=character)
