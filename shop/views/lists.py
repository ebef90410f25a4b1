"""Paging the shop's long lists."""
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

PAGE_SIZE = 48


@dataclass
class Listing:
    """One page of rows. It queries nothing until a live region reads it."""

    request: HttpRequest
    everything: QuerySet[Any]

    @cached_property
    def _page(self) -> "Page[Any]":
        return Paginator(self.everything, PAGE_SIZE).get_page(self.request.GET.get("page", 1))

    @cached_property
    def rows(self) -> Sequence[Any]:
        return list(self._page)

    @property
    def previous_url(self) -> str | None:
        return self._url(self._page.number - 1) if self._page.has_previous() else None

    @property
    def next_url(self) -> str | None:
        return self._url(self._page.number + 1) if self._page.has_next() else None

    def _url(self, number: int) -> str:
        query = self.request.GET.copy()
        query["page"] = str(number)
        return f"{self.request.path}?{query.urlencode()}"
