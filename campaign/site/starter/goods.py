"""The shop. The poorest can eat and sleep indoors; only the rich buy armour without saving."""
from typing import NamedTuple

from shop.models.catalogue import VendorKind


class Good(NamedTuple):
    name: str
    category: str
    price: int
    description: str
    craft_days: int | None = None
    craft_hours: int | None = None


VENDORS = {
    ("The Heron's Rest", VendorKind.MERCHANT, "An inn with a low roof and long ears."): [
        Good("Mug of ale", "Food", 1, "Buys a seat by the fire and one rumour, true or not."),
        Good("Hot supper", "Food", 3, "Stew, bread, and no questions about either."),
        Good("Trail rations", "Food", 4, "Feeds one for a day. Keeps for a year, unimproved."),
        Good("Bed for a night", "Lodging", 6, "Dry straw and a door that bolts from the inside."),
        Good("Plum brandy", "Food", 18, "One bottle is an apology that most people accept."),
        Good("Back room", "Lodging", 30, "An evening for six where nobody can overhear."),
    ],
    ("Tansy's Outfitters", VendorKind.MERCHANT, "Everything that you'll wish you had packed."): [
        Good("Torch", "Light", 1, "An hour of light, and an argument that wolves understand."),
        Good("Chalk", "Gear", 1, "Marks a hundred turnings. Rain undoes it."),
        Good("Tinderbox", "Light", 5, "Starts a fire in a minute, or in ten when it matters."),
        Good("Rope", "Gear", 10, "Twenty paces of hemp. Bears two people, or one in armour."),
        Good("Bedroll", "Gear", 12, "Turns any ditch into a night's rest."),
        Good("Grappling hook", "Gear", 20, "Catches on a ledge three storeys up, loudly."),
        Good("Shuttered lantern", "Light", 30, "Burns all night, and goes dark at a touch."),
        Good("Lockpicks", "Gear", 48, "Lets you try a lock without leaving a mark on it."),
    ],
    ("Mother Quill's", VendorKind.MERCHANT, "Remedies at the front, curiosities at the back."): [
        Good("Bandages", "Remedies", 3, "Stops one wound bleeding until a healer sees it."),
        Good("Ink and paper", "Curiosities", 8, "Enough for ten letters or one good forgery."),
        Good(
            "Grave salt", "Curiosities", 15, "The restless dead won't cross a line of it till dawn."
        ),
        Good("Bitterroot", "Remedies", 24, "Chewed within the hour, it ends a common poison."),
        Good("Healing draught", "Remedies", 60, "Closes one fresh wound. Tastes of pond."),
        Good("Spyglass", "Curiosities", 180, "Read a banner at a mile, or lips across a square."),
    ],
    ("The Ember Forge", VendorKind.ARTISAN, "Oda Brack works iron, and will not be hurried."): [
        Good("Copied key", "Ironwork", 12, "Cut from a wax mould. Oda didn't see you.", None, 1),
        Good("Dagger", "Weapons", 20, "Fits a boot, and passes a careless search.", None, 3),
        Good("Spear", "Weapons", 36, "Keeps trouble two paces away.", 1),
        Good("Iron-rimmed shield", "Armour", 48, "Covers you and half of a friend.", 1),
        Good("Longsword", "Weapons", 120, "Balanced to your arm, with a name on the blade.", 2),
        Good("Mail shirt", "Armour", 360, "Twenty thousand rings between you and bad luck.", 4),
    ],
    ("Awl & Thimble", VendorKind.ARTISAN, "Two brothers who agree only about stitching."): [
        Good("Hidden pocket", "Clothing", 9, "Hides a letter from all but a tailor.", None, 2),
        Good("Oilskin cloak", "Clothing", 24, "You arrive dry, whatever the sky intends.", 1),
        Good("Felt-soled boots", "Clothing", 42, "Silent on stone, and ruined by mud.", 1),
        Good("Leather jerkin", "Armour", 84, "Turns a knife and passes for a coat.", 2),
        Good("Court finery", "Clothing", 240, "Doorkeepers assume that you were invited.", 3),
    ],
}
