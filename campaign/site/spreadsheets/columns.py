"""What a column is called, and how its cells are read and written."""
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from campaign import limits
from campaign.models.campaigns import Campaign, RuleSet
from campaign.site.spreadsheets.cells import Cell, one_line, plain_digits, whole_number, yes_or_no
from campaign.site.spreadsheets.names import folded
from campaign.wording import listed
from shop.rules.amounts import format_amount, parse_amount
from shop.services.coins import coins_of


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    help: str
    # Raises ValueError, with a message for the person who filled in the cell.
    read: Callable[[str], Any] = one_line
    write: Callable[[Any], Cell] | None = None
    # What an empty cell means.
    blank: Any = None
    required: bool = False
    # Other headings that mean the same, separated by commas.
    aliases: str = ""
    # A heading such as "Price (gold)" gives its unit to the bare numbers below it.
    has_unit: bool = False
    rules: RuleSet | None = None
    # Some columns only say in another way what an exported one does.
    exported: bool = True

    def cell(self, value: Any) -> Cell:
        cell: Cell = self.write(value) if self.write and value is not None else value
        return cell


def field_column(
    model: type[models.Model], key: str, heading: str, help: str, **options: Any
) -> Column:
    """A column with the type, the limits and the default of the model's field."""
    field: Any = model._meta.get_field(key)
    read: Callable[[str], Any] = one_line
    if field.choices:
        read = partial(_choice, dict(field.choices))
        options.setdefault("write", str.title)
    elif isinstance(field, models.BooleanField):
        read = yes_or_no
        options.setdefault("write", lambda value: "yes" if value else "no")
    elif isinstance(field, models.IntegerField):
        read = whole_number
    elif isinstance(field, models.TextField):
        read = str
    defaults: dict[str, Any] = {"read": read, "blank": field.get_default()}
    column = Column(key, heading, help, **defaults | options)
    return replace(column, read=lambda text: validated(field, column.read(text)))


def validated(field: Any, value: Any) -> Any:
    if field.max_length and len(value) > field.max_length:
        raise ValueError(f"This has {len(value):,} characters. The most is {field.max_length:,}.")
    try:
        field.run_validators(value)
    except ValidationError as error:
        raise ValueError(error.messages[0]) from None
    return value


def count(text: str) -> int:
    """A number that a balance can hold."""
    number = whole_number(text)
    if not 0 <= number <= limits.AMOUNT:
        raise ValueError(f"“{text}” isn't between 0 and {limits.AMOUNT:,}.")
    return number


def money_column(campaign: Campaign, key: str, heading: str, help: str, **options: Any) -> Column:
    coins = coins_of(campaign)
    return Column(
        key,
        heading,
        help,
        read=lambda text: parse_amount(plain_digits(text), coins),
        write=lambda amount: format_amount(amount, coins),
        blank=0,
        has_unit=True,
        **options,
    )


def _choice(labels: dict[str, str], text: str) -> str:
    for value, label in labels.items():
        if folded(text) in (value, label.casefold()):
            return value
    raise ValueError(f"“{text}” isn't {listed(map(str.title, labels), 'or')}.")
