"""The one source of dice. Call it as `dice.d20()`, so that tests can replace it."""
import secrets

from clocks.rules.outcomes import FACES


def d20() -> int:
    return secrets.randbelow(FACES) + 1
