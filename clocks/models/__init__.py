from clocks.models import changes, clocks, rolls  # noqa: F401
