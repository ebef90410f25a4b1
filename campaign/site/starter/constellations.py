"""Skills and Abilities."""
from typing import NamedTuple

from characters.models.constellations import Kind


class Star(NamedTuple):
    name: str
    cost: int
    requires: str | None
    description: str
    bonus: int = 0
    skill_score: str | None = None
    speed_change: int = 0
    max_ap_change: int = 0


CONSTELLATIONS = {
    ("The Fox", Kind.SKILL, "For those who would rather not have been there."): [
        Star("Stealth", 1, None, "Keep still in shadow and passers-by miss you.", 1, "cunning"),
        Star("Light Fingers", 2, "Stealth", "Palm anything smaller than an apple.", 2, "finesse"),
        Star("Lockwork", 2, "Light Fingers", "A cheap lock opens for you without a roll.", 3),
        Star("False Face", 2, "Stealth", "With an hour and a mirror, pass for a stranger.", 3),
        Star("Vanishing", 3, "False Face", "Step into a crowd and end a pursuit.", 2, "cunning"),
    ],
    ("The Stag", Kind.SKILL, "For those at home where the road gives out."): [
        Star("Wayfaring", 1, None, "You always know north, and tomorrow's weather.", 2),
        Star("Tracking", 2, "Wayfaring", "A trail tells you how many, and how long ago.", 3),
        Star("Beast Sense", 3, "Tracking", "Wild things hear you out before they bolt.", 4),
        Star("Sure Foot", 2, "Wayfaring", "Scree, ice and rigging don't slow you.", 2, "grace"),
        Star("Ox's Back", 2, "Wayfaring", "Carry a friend all day without a rest.", 2, "might"),
    ],
    ("The Lantern", Kind.SKILL, "For those who have to know."): [
        Star("Letters", 1, None, "Read any living script, and guess at dead ones.", 1, "reason"),
        Star("Physic", 2, "Letters", "Name an illness or a poison from its signs.", 3),
        Star("Surgery", 3, "Physic", "Given a table and light, nobody dies before dawn.", 4),
        Star("Old Tales", 2, "Letters", "In any ruin, ask the GM who built it and why.", 3),
        Star("Runecraft", 3, "Old Tales", "Tell what a ward does before it does it.", 2, "reason"),
    ],
    ("The Crown", Kind.SKILL, "For those who win the room."): [
        Star("Bearing", 1, None, "Strangers assume that you are in charge.", 1, "courage"),
        Star("Silver Tongue", 2, "Bearing", "Even an enemy lets you finish the sentence.", 3),
        Star("Read the Room", 2, "Silver Tongue", "Ask the GM who here is most afraid.", 3),
        Star("Iron Stare", 2, "Bearing", "Bullies pick somebody else.", 3),
        Star("Rallying Cry", 3, "Iron Stare", "A fleeing crowd stops to hear you.", 2, "courage"),
    ],
    ("The Blade", Kind.ABILITY, "Fight close, and finish it."): [
        Star("Measured Strike", 1, None, "2 AP: strike, then step one pace out of reach."),
        Star("Riposte", 2, "Measured Strike", "1 AP, when a foe misses you: strike back at once."),
        Star("Disarm", 3, "Riposte", "3 AP: win a Dexterity contest and their weapon is yours."),
        Star("Cleave", 2, "Measured Strike", "3 AP: one swing strikes two foes side by side."),
        Star("Battle Rhythm", 4, "Cleave", "The fight slows down around you.", max_ap_change=1),
    ],
    ("The Tower", Kind.ABILITY, "Stand where the blow will fall."): [
        Star("Brace", 1, None, "1 AP: until your next turn, nothing moves or topples you."),
        Star("Interpose", 2, "Brace", "1 AP: take a blow meant for an ally beside you."),
        Star("Hold the Line", 3, "Interpose", "3 AP: no foe gets past you this round."),
        Star("Shield Rush", 2, "Brace", "2 AP: drive a foe back two paces, and follow."),
        Star("Second Wind", 3, "Shield Rush", "Once a fight, stay up when a blow would fell you."),
    ],
    ("The Swift", Kind.ABILITY, "Be somewhere else, and shoot from there."): [
        Star("Fleet", 2, None, "You are moving before the others decide to.", speed_change=1),
        Star("Tumble", 1, "Fleet", "1 AP: roll past a foe without giving them an opening."),
        Star("Wind at Heel", 3, "Tumble", "Walls and tables are only more road.", speed_change=1),
        Star("Snap Shot", 2, "Fleet", "2 AP: loose an arrow at any point in your move."),
        Star("Pinning Shot", 3, "Snap Shot", "3 AP: a foe that you hit can't move next turn."),
    ],
}
