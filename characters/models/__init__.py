from characters.models import (  # noqa: F401
    characters,
    checks,
    constellations,
    exp,
    fatigue,
    hirelings,
    parties,
    portraits,
    traits,
)
