"""Validators that give model fields their limits, on pages and in the API alike."""
from django.core.validators import BaseValidator, MaxValueValidator, MinValueValidator

from campaign import limits


def between(lowest: int, highest: int) -> list[BaseValidator]:
    return [MinValueValidator(lowest), MaxValueValidator(highest)]


def small_number(lowest: int = 0) -> list[BaseValidator]:
    return between(lowest, limits.SMALL_NUMBER)


def amount(lowest: int = 0) -> list[BaseValidator]:
    return between(lowest, limits.AMOUNT)
