import pytest

from clocks import dice


@pytest.fixture
def faces(monkeypatch):
    """The faces that the server will roll, in order. Rolling any more is an error."""
    loaded = []
    monkeypatch.setattr(dice, "d20", lambda: loaded.pop(0))
    return loaded
