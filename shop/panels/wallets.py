from functools import partial

from campaign.models.campaigns import RuleSet
from campaign.pages.panels import Context, panel
from campaign.viewer import Viewer
from characters.models.characters import Character
from shop.models.wallets import Wallet
from shop.services.coins import in_coins
from shop.services.upkeep import TONIGHTS_SAVING


@panel("shop/panels/wallet.html", topics="wallet tokens", rules=RuleSet.TOKEN)
def wallet(viewer: Viewer, character: Character) -> Context:
    wallets = Wallet.objects.annotate(tonights_saving=TONIGHTS_SAVING)
    return {"wallet": wallets.get(character=character), "money": partial(in_coins, viewer.campaign)}
