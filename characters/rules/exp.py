"""Advancements."""

EXP_PER_ADVANCEMENT = 5


def exp_at(advancement: int) -> int:
    return advancement * EXP_PER_ADVANCEMENT
