"""Searching and paging a long list."""
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from campaign import limits


def search_text(typed: str | None) -> str:
    """What to look for in names. PostgreSQL refuses a NUL, which no name holds."""
    return (typed or "").replace("\0", "").strip()[: limits.NAME]


@dataclass
class Listing:
    """The page of rows that `?page=` names. It queries nothing until a live region reads it."""

    request: HttpRequest
    everything: QuerySet[Any]
    # It fills the rows of a grid with two, three or four columns.
    size: int = 48
    # Annotations that the count of all the rows shouldn't pay for.
    annotate: Callable[[Any], QuerySet[Any]] = QuerySet.all

    @cached_property
    def page(self) -> "Page[Any]":
        return Paginator(self.everything, self.size).get_page(self.request.GET.get("page", 1))

    @cached_property
    def rows(self) -> list[Any]:
        return list(self.annotate(self.page.object_list))

    @property
    def count(self) -> int:
        return self.page.paginator.count

    @property
    def is_paged(self) -> bool:
        return self.page.has_other_pages()

    @property
    def previous_url(self) -> str | None:
        return self.url(page=self.page.number - 1) if self.page.has_previous() else None

    @property
    def next_url(self) -> str | None:
        return self.url(page=self.page.number + 1) if self.page.has_next() else None

    def url(self, **changes: object) -> str:
        """The same list with its query changed, at its first page unless they name another."""
        query = self.request.GET.copy()
        query.pop("page", None)
        for name, value in changes.items():
            query[name] = str(value)
        return f"{self.request.path}?{query.urlencode()}"
