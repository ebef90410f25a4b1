from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from campaign.models.events import Event
from campaign.models.members import Role
from tests.api.integration import problem
from tests.support.acting import Api


def test_a_missing_token_is_a_401_problem(cast):
    answer = Client(HTTP_HOST="localhost").get(Api(cast.ann).root + "purchases/")
    assert (answer.status_code, answer["Content-Type"]) == (401, "application/problem+json")
    assert answer["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize("method", ["GET", "POST", "DELETE"])
@pytest.mark.parametrize("path", ["/api/", "/api/v2/", "{root}nonsense/", "{root}rolls/x/"])
def test_an_unknown_route_is_a_404_problem(cast, method, path):
    api = Api(cast.ann)
    assert problem(api.client.generic(method, path.format(root=api.root))) == (404, "not_found")


@pytest.mark.parametrize("method", ["PUT", "DELETE", "OPTIONS", "TRACE", "BREW"])
@pytest.mark.parametrize("path", ["/api/schema/", "/api/docs/", "{root}", "{root}rolls/"])
def test_an_unknown_method_is_a_405_problem(cast, method, path):
    api = Api(cast.ann)
    answer = api.client.generic(method, path.format(root=api.root))
    assert problem(answer) == (405, "method_not_allowed")
    assert "GET" in answer["Allow"]


def test_only_a_read_is_redirected_to_the_final_slash(cast):
    api = Api(cast.ann)
    assert api.get("purchases")["Location"] == f"{api.root}purchases/"
    assert problem(api.post("purchases", character=cast.wren, item=cast.rope))[0] == 404


@pytest.mark.parametrize("accept", ["text/html", "application/problem+json"])
def test_the_answer_is_json_whatever_is_accepted(cast, accept):
    assert Api(cast.ann).get("", {"Accept": accept}).json()["day"] == 1


def test_a_form_is_a_415_problem(cast):
    api = Api(cast.ann)
    answer = api.client.post(f"{api.root}purchases/", {"item": cast.rope.id})
    assert problem(answer) == (415, "unsupported_media_type")


def test_a_repeated_key_gets_the_first_answer_for_a_day(cast):
    api, key = Api(cast.ann), {"Idempotency-Key": "message-7"}
    rope = {"character": cast.wren, "item": cast.rope}
    first, repeat = [api.post("purchases/", key, **rope) for _ in range(2)]
    assert (repeat.status_code, repeat.json()) == (201, first.json())
    other = api.post("purchases/", key, quantity=2, **rope)
    assert problem(other) == (422, "idempotency_key_reused")
    with time_machine.travel(timezone.now() + timedelta(hours=24, seconds=1)):
        assert api.post("purchases/", key, **rope).json()["id"] != first.json()["id"]
    assert len(api.get("purchases/").json()["results"]) == 2


def test_a_broken_rule_is_a_409_that_says_what_is_wrong(cast):
    problem = (
        Api(cast.bob).post("purchases/", character=cast.tam, item=cast.rope, quantity=3).json()
    )
    assert (problem["status"], problem["code"]) == (409, "not_enough_money")
    assert "6s" in problem["detail"] and "4s" in problem["detail"]


@pytest.mark.parametrize("quantity", [0, 10**40, 1.5, "two", None, [1], {}, True])
def test_a_malformed_field_is_named(cast, quantity):
    answer = Api(cast.ann).post(
        "purchases/", character=cast.wren, item=cast.rope, quantity=quantity
    )
    assert (answer.status_code, list(answer.json()["errors"])) == (400, ["quantity"])


@pytest.mark.parametrize("body", ["{", "[]", "[" * 100_000, b"\xff"])
def test_a_broken_body_is_a_400(cast, body):
    api = Api(cast.ann)
    answer = api.client.generic("POST", api.root + "purchases/", body, "application/json")
    assert (answer.status_code, answer.json()["code"]) == (400, "parse_error")


def test_a_bot_acts_with_the_players_rights_and_the_log_names_both(cast):
    bot, for_ann = Api(cast.gm), {"On-Behalf-Of": cast.ann.id}
    assert bot.post("purchases/", for_ann, character=cast.tam, item=cast.rope).status_code == 403
    assert bot.post("purchases/", for_ann, character=cast.wren, item=cast.rope).status_code == 201
    event = Event.objects.get(type="purchase.made")
    assert (event.actor, event.agent) == (cast.ann, cast.gm)


def test_only_a_gm_acts_for_others_and_only_for_players(cast):
    gus = cast.add_member("Gus", Role.GM)
    assert Api(cast.bob).get("events/", {"On-Behalf-Of": cast.ann.id}).status_code == 403
    assert Api(gus).get("events/", {"On-Behalf-Of": cast.gm.id}).status_code == 403


def test_a_token_that_calls_too_fast_is_told_how_long_to_wait(cast, settings):
    settings.DAYBOOK_API_RATE = "2/min"
    hasty = Api(cast.ann)
    *allowed, refused = [hasty.get("events/") for _ in range(3)]
    assert [answer.status_code for answer in allowed] == [200, 200]
    assert (refused.status_code, refused.json()["code"]) == (429, "throttled")
    assert 0 < int(refused["Retry-After"]) <= 60
    assert Api(cast.ann).get("events/").status_code == 200
    with time_machine.travel(timezone.now() + timedelta(seconds=int(refused["Retry-After"]))):
        assert hasty.get("events/").status_code == 200


def test_paging_the_feed_gives_each_event_once_in_order(cast):
    api, numbers = Api(cast.gm), []
    page = api.get("events/?after=3&page_size=2").json()
    while True:
        numbers += [event["number"] for event in page["results"]]
        if not page["next"]:
            break
        page = api.client.get(page["next"]).json()
    assert numbers == list(range(4, Event.objects.count() + 1))
    earlier = api.client.get(page["previous"]).json()["results"]
    assert earlier[-1]["number"] == page["results"][0]["number"] - 1


@pytest.mark.parametrize("query", ["cursor=nonsense", "cursor=cD1hYmM=", "after=1e99", "day=-1"])
def test_a_bad_query_is_refused(cast, query):
    assert Api(cast.gm).get(f"events/?{query}").status_code == 400
