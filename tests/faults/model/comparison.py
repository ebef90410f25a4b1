"""Holding what Daybook has stored against the model."""
from operator import attrgetter

from campaign.models.campaigns import Campaign
from campaign.models.events import Event
from characters.models.characters import Character
from characters.models.checks import Attempt, Check
from characters.models.exp import BonusExp, ExpRequest, ExpSpend
from characters.models.fatigue import FatigueGain
from clocks.models.clocks import Clock, HelpOffer
from clocks.models.rolls import Roll, Roller
from shop.models.catalogue import Item
from shop.models.orders import Order
from shop.models.purchases import Holding

# The world's list, Daybook's table, and the columns that the model knows by the same names.
TABLES = [
    (
        "heroes",
        Character,
        "status strength dexterity willpower advancement unspent_exp bonus_exp daily_tokens"
        " earned_tokens inspiration fatigue wallet__income wallet__today wallet__savings"
        " wallet__saves_always wallet__saves_tonight",
    ),
    ("spends", ExpSpend, "price refunded"),
    ("requests", ExpRequest, "status"),
    ("bonuses", BonusExp, "status amount"),
    ("items", Item, "price stock"),
    ("orders", Order, "status from_today from_savings due_day due_at"),
    ("checks", Check, "difficulty closed"),
    ("attempts", Attempt, "success locked_until undone"),
    ("clocks", Clock, "segments filled status"),
    ("offers", HelpOffer, ""),
    ("rolls", Roll, "status outcome"),
]
CAMPAIGN = ("day", "next_day_end", "advancement_cap")


def compare(world):
    """Rows are paired in the order of their making, and the model's learn their ids."""
    assert Campaign.objects.values_list(*CAMPAIGN).get() == attrgetter(*CAMPAIGN)(world)
    for name, table, columns in TABLES:
        stored = table.objects.order_by("id").values("id", *columns.split())
        assert len(stored) == len(getattr(world, name)), name
        for row, record in zip(getattr(world, name), stored):
            row.id = record["id"]
            assert record == {key: getattr(row, key.rpartition("__")[2]) for key in record}, name

    rollers = [(r.dropped, r.total if r.dice else None) for r in Roller.objects.order_by("id")]
    assert rollers == [(roller.dropped, roller.total) for roller in world.rollers]
    asked = FatigueGain.objects.filter(fate="asked").values_list("character", flat=True)
    assert sorted(asked) == [hero.id for hero in world.heroes if hero.asked]
    held = Holding.objects.exclude(quantity=0).values_list("character", "item", "quantity")
    assert set(held) == {(h.id, *pile) for h in world.heroes for pile in (+h.goods).items()}


def new_events(after):
    events = Event.objects.filter(number__gt=after).order_by("number")
    return list(events.values_list("number", "id", "type", "character", named=True))


def pair_deeds(world, events):
    """Each new deed of the model must be in the log, and learns its event's id."""
    events = list(events)
    for deed in world.deeds:
        if deed.id is None:
            hero_id = deed.hero and deed.hero.id
            alike = [e for e in events if e.type == deed.type and hero_id in (None, e.character)]
            assert alike, f"The log has no {deed.type}."
            deed.id = alike[0].id
            events.remove(alike[0])
