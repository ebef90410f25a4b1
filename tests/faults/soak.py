"""How long the fault tests run. `make soak` sets SOAK=1, and SEED varies their choices."""
import os

IS_SOAK = os.environ.get("SOAK") == "1"
SEED = int(os.environ.get("SEED", 0))


def times(quick, soak):
    return soak if IS_SOAK else quick
