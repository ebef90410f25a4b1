from campaign.command import Command
from campaign.event_types import EVERY_TOPIC, EventType, SeenBy
from campaign.models.campaigns import Campaign
from campaign.site.starter.constellations import CONSTELLATIONS
from campaign.site.starter.goods import VENDORS
from campaign.site.starter.traits import CORE_FOCUSES, INCOMES, PERKS, WEALTH_PERK
from characters.models.constellations import Constellation, Unlock
from characters.models.traits import Attribute, CoreFocus, Perk
from shop.models.catalogue import Item, Vendor
from shop.models.money import WealthLevel

STARTER_SET_LOADED = EventType(
    "campaign.stocked",
    "The starter set was added. It is Daybook's own invention, not part of the rulebooks.",
    SeenBy.EVERYBODY,
    EVERY_TOPIC,
)

# What a price of 1 is in each preset's smallest coin: five coppers, a coin, or a penny.
PRICE_UNITS = {"gold": 5, "single": 1, "pounds": 2}


def load_starter_set(*, command: Command, coins: str) -> None:
    """Fill a new campaign's lists, for both rule sets, so that either can be switched on later."""
    command.viewer.require_gm()
    _add_traits(command.campaign)
    _add_economy(command.campaign, PRICE_UNITS[coins])
    _add_constellations(command.campaign)
    command.new_edition()
    command.log(STARTER_SET_LOADED)


def _add_traits(campaign: Campaign) -> None:
    focuses = CoreFocus.objects.bulk_create(
        CoreFocus(campaign=campaign, name=name, description=text) for name, text in CORE_FOCUSES
    )
    Attribute.objects.bulk_create(
        Attribute(campaign=campaign, core_focus=focus, name=name, description=text)
        for focus, attributes in zip(focuses, CORE_FOCUSES.values())
        for name, text in attributes.items()
    )
    perks = Perk.objects.bulk_create(
        Perk(campaign=campaign, name=name, description=text) for name, text in PERKS.items()
    )
    campaign.wealth_perk = next(perk for perk in perks if perk.name == WEALTH_PERK)


def _add_economy(campaign: Campaign, unit: int) -> None:
    WealthLevel.objects.bulk_create(
        WealthLevel(campaign=campaign, level=level, income=income * unit)
        for level, income in enumerate(INCOMES)
    )
    vendors = Vendor.objects.bulk_create(
        Vendor(campaign=campaign, name=name, kind=kind, description=text)
        for name, kind, text in VENDORS
    )
    Item.objects.bulk_create(
        Item(campaign=campaign, vendor=vendor, **good._replace(price=good.price * unit)._asdict())
        for vendor, goods in zip(vendors, VENDORS.values())
        for good in goods
    )


def _add_constellations(campaign: Campaign) -> None:
    constellations = Constellation.objects.bulk_create(
        Constellation(campaign=campaign, name=name, kind=kind, description=text)
        for name, kind, text in CONSTELLATIONS
    )
    unlocks = {
        star.name: Unlock(
            campaign=campaign, constellation=constellation, **star._replace(requires=None)._asdict()
        )
        for constellation, stars in zip(constellations, CONSTELLATIONS.values())
        for star in stars
    }
    Unlock.objects.bulk_create(unlocks.values())
    for stars in CONSTELLATIONS.values():
        for star in stars:
            unlocks[star.name].requires = unlocks[star.requires] if star.requires else None
    Unlock.objects.bulk_update(unlocks.values(), ["requires"])
