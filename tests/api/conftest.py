import pytest
import schemathesis
from django.test import Client


@pytest.fixture(scope="session")
def document():
    return Client(HTTP_HOST="localhost").get("/api/schema/").json()


@pytest.fixture(scope="session")
def schema(document):
    return schemathesis.from_dict(document, base_url="http://localhost", validate_schema=False)
