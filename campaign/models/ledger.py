from typing import Any, ClassVar, NoReturn

from django.db import models
from django.db.models import Q

from campaign import limits
from campaign.models.events import Event


class Line(models.Model):
    """One change to one balance. Write it with `campaign.ledger.post`.

    A table of lines adds a foreign key named `holder`, to the row that carries the balances.
    """

    # The holder's balance columns, with what players call them.
    BALANCES: ClassVar[dict[str, str]]

    event = models.ForeignKey(Event, models.RESTRICT, related_name="+")
    resource = models.CharField(max_length=20)
    amount = models.BigIntegerField()
    balance = models.BigIntegerField(help_text="After this line.")
    cause = models.CharField(max_length=20)

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("Ledger lines are never edited; post a correction.")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("Ledger lines are never deleted; post a correction.")


def balance_constraints(*columns: str) -> list[models.CheckConstraint]:
    return [
        models.CheckConstraint(
            check=Q(**{f"{column}__range": (0, limits.AMOUNT)}), name=f"%(class)s_{column}_in_range"
        )
        for column in columns
    ]
