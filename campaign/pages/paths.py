"""The parts of a URL that name rows."""
from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter

# Short enough that the database never overflows on one.
ID_PATTERN = "[0-9]{1,18}"


class IdConverter(IntConverter):
    regex = ID_PATTERN


class ScopeConverter(StringConverter):
    """A campaign's id, with a member's after it while a GM views as that member."""

    regex = f"{ID_PATTERN}(?:-as-{ID_PATTERN})?"


register_converter(IdConverter, "id")
register_converter(ScopeConverter, "scope")
