"""The rules of play, written a second time, and a game that holds Daybook to them.

Only `game` and `comparison` import Daybook. Each command in the other modules draws its own
arguments, says which request it stands for, and then changes the world or is refused.
"""
import pytest

pytest.register_assert_rewrite(f"{__name__}.game", f"{__name__}.comparison")
