"""The OpenAPI document is valid, whole and true."""
import re

import jsonschema
import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator
from schemathesis.specs.openapi.references import ConvertingResolver

from campaign.event_types import EVENT_TYPES
from tests.api.conformance import check_answer
from tests.support.cast import Cast
from tests.walk.routes import AREAS, walk_of
from tests.walk.visitors import Visitors, rolled_back

JSON = "application/json"


def operations(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield f"{method} {path}", operation


def component(document, described):
    return document["components"]["schemas"][described["$ref"].rpartition("/")[2]]


def test_it_validates_with_no_warning(installation):
    # In a process of its own, since the library gives each warning only once.
    result = installation.run("spectacular", "--validate", "--fail-on-warn")
    assert result.stderr == "" and result.stdout.startswith("openapi: 3.")


def test_it_is_made_once(document, monkeypatch):
    monkeypatch.delattr(SchemaGenerator, "get_schema")
    assert Client(HTTP_HOST="localhost").get("/api/schema/?format=json").json() == document


def test_every_operation_has_a_description_a_typed_answer_and_errors(document):
    for name, operation in operations(document):
        (status,) = [status for status in operation["responses"] if status < "300"]
        assert operation["description"], name
        assert status == "204" or operation["responses"][status]["content"], name
        for status in ("400", "401", "403", "404", "409", "429"):
            problem = operation["responses"][status]["content"]["application/problem+json"]
            assert problem["example"]["status"] == int(status), name


def test_a_command_is_described_by_its_own_body(document):
    rolls = "/api/v1/campaigns/{campaign_id}/rolls/{id}"
    body = document["paths"][f"{rolls}/reroll/"]["post"]["requestBody"]["content"][JSON]
    assert list(component(document, body["schema"])["properties"]) == [
        "character",
        "paid_by",
        "die",
    ]
    assert "requestBody" not in document["paths"][f"{rolls}/resolve/"]["post"]


def test_every_posted_body_has_an_example(document):
    for name, operation in operations(document):
        body = operation.get("requestBody", {}).get("content", {}).get(JSON)
        if body and name.startswith("post"):
            assert "example" in component(document, body["schema"]), name


def test_every_example_fits_its_schema(document):
    for name, described in document["components"]["schemas"].items():
        if example := described.get("example"):
            assert example.keys() <= described["properties"].keys(), name
            is_answer = not name.endswith("Request")
            resolver = ConvertingResolver(
                "", document, nullable_name="nullable", is_response_schema=is_answer
            )
            reference = {"$ref": f"#/components/schemas/{name}"}
            jsonschema.Draft4Validator(reference, resolver=resolver).validate(example)


def test_it_lists_the_event_types(document):
    event = document["components"]["schemas"]["Event"]
    listed = component(document, event["properties"]["type"])["enum"]
    assert listed == sorted(EVENT_TYPES)
    assert all(re.fullmatch(r"[a-z_]+\.[a-z_]+", name) for name in listed)


@pytest.mark.parametrize("area", AREAS)
def test_each_routes_answer_fits_it_for_a_gm_and_for_players(db, schema, area):
    walk = walk_of(area, Cast())
    visitors = Visitors(walk.cast, Cast("Elsewhere"))
    for route in filter(lambda route: route.is_api, walk.routes):
        case = schema[_template(schema, route.path)][route.method].make_case()
        for role in route.who & {"owner", "ann", "bob"}:
            with rolled_back():
                check_answer(case, visitors.tokens[role].send(route))


def _template(schema, url):
    def pattern(template):
        return re.sub(r"{\w+}", "[^/]+", re.sub(r"{\w*id}", "[0-9]+", template))

    (template,) = [each for each in schema if re.fullmatch(pattern(each), url.partition("?")[0])]
    return template
