"""Focuses, Perks and the Wealth table."""

# Each Core Focus, with its text and its Attributes' texts.
CORE_FOCUSES = {
    ("Body", "You meet the world hands first, and it usually gives way."): {
        "Brawn": "Lift the portcullis, break the chain, hold the door against three.",
        "Agility": "Pick the lock, walk the ridgepole, catch the cup before it lands.",
        "Endurance": "March through the night, swallow the poison, and stay on your feet.",
    },
    ("Mind", "You notice, you remember, and you are seldom wrong twice."): {
        "Lore": "Know the dead king's name, the herb's use, and what the runes warn of.",
        "Perception": "Spot the tripwire, the forged seal, and the guest who isn't drinking.",
        "Ingenuity": "Mend it, rig it or crack its cipher with whatever is in your pockets.",
    },
    ("Spirit", "People listen when you speak, and the dark keeps its distance."): {
        "Charm": "Soothe a magistrate, win a crowd, or be forgiven in advance.",
        "Guile": "Lie with a level voice, wear a borrowed face, and leave before the bill.",
        "Resolve": "Keep the oath, meet the ghost's eye, and refuse a very good offer.",
    },
}

WEALTH_PERK = "Wealth"
PERKS = {
    WEALTH_PERK: "Rents, wages or an indulgent aunt. Each level raises your daily income.",
    "Leadership": "Others follow you: a friend at 1, a patrol at 3, a whole town at 5.",
    "Contacts": "You know somebody who knows. Higher levels reach better-guarded ears.",
    "Reputation": "Your name arrives first: in the village at 1, and at court by 5.",
    "Scholarship": "Years among books. It opens archives, old tongues and learned company.",
    "Guild Standing": "A mark that masters respect, good for a bench, a bed or a favour.",
}

# The daily income at each level of Wealth from 0, in the same units as the shop's prices.
INCOMES = [12, 24, 48, 84, 144, 240]
