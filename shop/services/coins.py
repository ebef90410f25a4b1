from campaign.editions import per_edition
from campaign.models.campaigns import Campaign
from shop.models.money import Coin
from shop.rules.amounts import Denomination, format_amount


@per_edition
def coins_of(campaign: Campaign) -> list[Denomination]:
    """The coins in use, from the largest down."""
    coins = Coin.objects.filter(campaign=campaign, archived=False).order_by("-value")
    return [Denomination(coin.name, coin.symbol, coin.value) for coin in coins]


def in_coins(campaign: Campaign, amount: int) -> str:
    return format_amount(amount, coins_of(campaign))
