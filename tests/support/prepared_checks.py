"""Holds every prepared query that any test runs against the queryset that it stands for."""
from collections import Counter

import pytest
from django.core.exceptions import EmptyResultSet

from campaign.prepared import prepared

# Comparing costs what preparing saves, so each statement gets only its first uses compared.
ENOUGH = 20
_compared = Counter()


@pytest.fixture(autouse=True)
def prepared_queries_match_their_querysets(monkeypatch):
    bind = prepared.bind

    def bind_and_compare(self, arguments, options):
        statement, values = bind(self, arguments, options)
        _compared[statement] += 1
        if _compared[statement] > ENOUGH:
            return statement, values
        try:
            sql, parameters = self.build(*arguments, **options).query.sql_with_params()
        except EmptyResultSet:
            assert not statement.sql
        else:
            assert (statement.sql, statement.parameters(values)) == (sql, list(parameters))
        return statement, values

    monkeypatch.setattr(prepared, "bind", bind_and_compare)
