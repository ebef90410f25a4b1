import json
from pathlib import Path

import pytest

_CASES = json.loads((Path(__file__).parents[1] / "rule-cases.json").read_text())


def rule_cases(name):
    """Run a test that takes `given` and `expect` on each worked case of that name."""
    cases = [(case["given"], case["expect"]) for case in _CASES[name]]
    return pytest.mark.parametrize(("given", "expect"), cases)
