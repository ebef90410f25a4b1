from typing import Any

from django.db import models
from django.db.models import QuerySet

from campaign import limits
from campaign.models.definitions import Definition
from campaign.models.fields import amount, small_number


class Coin(Definition):
    name = models.CharField(max_length=limits.NAME)
    symbol = models.CharField(max_length=8)
    value = models.PositiveBigIntegerField(validators=amount(1), help_text="In the smallest coin.")

    def __str__(self) -> str:
        return self.name

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(name__iexact=self.name)


class WealthLevel(Definition):
    level = models.PositiveIntegerField(validators=small_number())
    income = models.PositiveBigIntegerField(validators=amount())

    class Meta:
        verbose_name = "Wealth level"

    def __str__(self) -> str:
        return f"Wealth {self.level}"

    @property
    def halves_evenly(self) -> bool:
        return self.income % 2 == 0

    def namesakes(self) -> QuerySet[Any]:
        return super().namesakes().filter(level=self.level)
