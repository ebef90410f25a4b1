import json
from io import StringIO

import pytest
import schemathesis
from django.core.management import call_command
from django.test import Client


@pytest.fixture(scope="session")
def document():
    return Client(HTTP_HOST="localhost").get("/api/schema/").json()


@pytest.fixture(scope="session")
def schema(document):
    return schemathesis.from_dict(document, base_url="http://localhost", validate_schema=False)


@pytest.fixture
def demo(db):
    """What `daybook demo --json` prints."""
    printed = StringIO()
    call_command("demo", json=True, stdout=printed)
    return json.loads(printed.getvalue())
