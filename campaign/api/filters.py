"""Filtering lists by a view's `filterset_fields`."""
from typing import Any

from django import forms
from django.db import models
from django_filters import rest_framework as filters

from campaign import limits


class WholeNumberFilter(filters.Filter):  # type: ignore[misc]
    field_class = forms.IntegerField

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, min_value=0, max_value=limits.ROW_ID, **kwargs)


class FilterSet(filters.FilterSet):  # type: ignore[misc]
    # Ids are plain numbers: checking that one exists would tell of rows that aren't visible.
    FILTER_DEFAULTS = filters.FilterSet.FILTER_DEFAULTS | {
        kind: {"filter_class": WholeNumberFilter}
        for kind in (
            models.ForeignKey,
            models.OneToOneField,
            models.ManyToManyField,
            models.ManyToManyRel,
            models.PositiveIntegerField,
        )
    }


class Filters(filters.DjangoFilterBackend):  # type: ignore[misc]
    filterset_base = FilterSet

    def filter_queryset(self, request: Any, queryset: Any, view: Any) -> Any:
        # Building a filter set costs more than the rest of a small read.
        if not request.query_params:
            return queryset
        return super().filter_queryset(request, queryset, view)
