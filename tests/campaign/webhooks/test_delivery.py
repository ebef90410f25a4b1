import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign.models.events import Event
from campaign.models.members import Role
from campaign.services import webhooks
from campaign.services.members import edit_member, remove_member
from campaign.webhooks.attempts import DELIVERIES_KEPT, LEASE, begin_attempt, finish_attempt
from campaign.webhooks.generic import signature
from characters.services.advancement import set_cap
from shop.services.purchases import buy_item
from tests.support.acting import Api, act, fresh, refused
from tests.support.installations import CHECKOUT
from tests.support.receivers import answer, deliver


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock


@pytest.fixture
def hook(cast, receiver, clock):
    """Two events behind."""
    hook = receiver.hook(cast.gm)
    cast.end_day()
    return hook


def test_the_signature_matches_the_standards_own_example():
    secret, message_id = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", "msg_p5jXN8AQM9LWM0D4loKWxJek"
    signed = signature(secret, message_id, 1614265330, b'{"test": 2432232314}')
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_the_manuals_example_verifies_events_as_the_feed_gives_them(cast, receiver, hook, clock):
    example = {}
    manual = (CHECKOUT / "docs/webhooks.md").read_text()
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], example)
    verified = example["verified"]

    deliver(hook)

    feed = Api(cast.bob).get(f"events/?after={hook.cursor}").json()["results"]
    assert [verified(hook.secret, each.headers, each.body) for each in receiver.received] == [
        {"type": event["type"], "timestamp": event["at"], "data": event} for event in feed[:2]
    ]
    first = receiver.received[0]
    with pytest.raises(ValueError, match="wrong"):
        verified(hook.secret, first.headers, first.body + b" ")
    clock.shift(301)
    with pytest.raises(ValueError, match="old"):
        verified(hook.secret, first.headers, first.body)


@pytest.mark.parametrize(
    "choices, types",
    [
        ({}, ["cap.raised"]),
        ({"audience": "gms"}, ["purchase.made", "cap.raised"]),
        ({"audience": "gms", "kinds": ["money"]}, ["purchase.made"]),
    ],
)
def test_it_posts_the_chosen_kinds_that_its_audience_may_see(cast, receiver, choices, types):
    hook = receiver.hook(cast.gm, **choices)
    act(cast.ann, buy_item, character=cast.wren, item=cast.rope)
    act(cast.gm, set_cap, cap=2)
    deliver(hook)
    assert receiver.types == types
    assert fresh(hook).cursor == fresh(cast.campaign).last_event


def test_a_failed_event_is_retried_with_its_id_before_any_later_one(receiver, hook, clock):
    receiver.answers = [answer(500), answer(503)]
    sent = []
    for seconds in (0, 1, 1, 3, 1):
        clock.shift(seconds)
        deliver(hook)
        sent.append(len(receiver.received))

    assert sent == [1, 1, 2, 2, 4]
    assert receiver.types == ["day.ended"] * 3 + ["day.began"]
    ids = [each.headers["webhook-id"] for each in receiver.received]
    assert ids[0] == ids[1] == ids[2] != ids[3]
    assert fresh(hook).failing_since is None


def test_after_a_day_of_failures_it_pauses_and_keeps_the_backlog(cast, receiver, hook, clock):
    began, receiver.answers = timezone.now(), [answer(500)] * 100
    deliver(hook)
    while fresh(hook).is_active:
        clock.move_to(fresh(hook).retry_at)
        deliver(hook)

    assert timedelta(hours=24) <= timezone.now() - began < timedelta(hours=25)
    assert Event.objects.latest("id").type == "webhook.paused"
    assert hook.deliveries.count() == DELIVERIES_KEPT
    receiver.answers, receiver.received = [], []
    act(cast.gm, webhooks.resume_webhook, webhook=hook)
    deliver(hook)
    assert receiver.types == ["day.ended", "day.began"]


def test_a_410_stops_it_until_it_is_resumed(cast, receiver, hook, clock):
    receiver.answers = [answer(410)]
    deliver(hook)
    clock.shift(3600)
    deliver(hook)
    assert (fresh(hook).state, len(receiver.received)) == ("gone", 1)
    assert act(cast.gm, webhooks.resume_webhook, webhook=hook).is_active


@pytest.mark.parametrize("status", [401, 404])
def test_a_deleted_discord_webhook_needs_a_new_address(cast, receiver, status):
    hook, receiver.answers = receiver.hook(cast.gm, "discord"), [answer(status)]
    cast.end_day()
    deliver(hook)
    for service in (webhooks.resume_webhook, webhooks.ask_for_test):
        with refused("webhook_gone"):
            act(cast.gm, service, webhook=hook)

    moved = {"url": f"{receiver.url}/api/webhooks/9/new"}
    act(cast.gm, webhooks.edit_webhook, webhook=hook, edits=moved)
    deliver(hook)
    first, second = receiver.received
    assert (second.path, second.body) == ("/api/v10/webhooks/9/new?wait=true", first.body)


@pytest.mark.parametrize(
    "format, limited",
    [
        ("discord", answer(429, b'{"retry_after": 59.5}')),
        ("discord", answer(429, b"<html>", {"Retry-After": "60"})),
        ("generic", answer(429, headers={"Retry-After": "60"})),
    ],
)
def test_not_even_a_test_is_sent_while_rate_limited(cast, receiver, clock, format, limited):
    hook, receiver.answers = receiver.hook(cast.gm, format), [limited]
    act(cast.gm, set_cap, cap=2)
    deliver(hook)
    act(cast.gm, webhooks.ask_for_test, webhook=hook)
    clock.shift(59)
    deliver(hook)
    assert len(receiver.received) == 1
    clock.shift(1)
    deliver(hook)
    assert len(receiver.received) == 3


def test_a_test_goes_first_and_its_success_ends_the_back_off(cast, receiver, hook):
    receiver.answers = [answer(500)]
    deliver(hook)
    act(cast.gm, webhooks.ask_for_test, webhook=hook)
    deliver(hook)
    assert receiver.types == ["day.ended", "webhook.test", "day.ended", "day.began"]


def test_a_paused_webhook_sends_only_a_test_and_tries_it_once(cast, receiver, hook, clock):
    receiver.answers = [answer(500)]
    act(cast.gm, webhooks.pause_webhook, webhook=hook)
    act(cast.gm, webhooks.ask_for_test, webhook=hook)
    deliver(hook)
    clock.shift(3600)
    deliver(hook)
    assert receiver.types == ["webhook.test"]


def test_a_lease_keeps_others_out_until_it_runs_out(receiver, hook, clock):
    stalled = begin_attempt(hook.id)
    reply = stalled.send()
    assert begin_attempt(hook.id) is None

    clock.shift(LEASE)
    deliver(hook)
    finish_attempt(stalled, reply)
    assert receiver.types == ["day.ended", "day.ended", "day.began"]
    assert hook.deliveries.count() == 2


def test_skipping_the_backlog_outlasts_a_message_on_its_way(cast, receiver, hook):
    attempt = begin_attempt(hook.id)
    act(cast.gm, webhooks.skip_backlog, webhook=hook)
    finish_attempt(attempt, attempt.send())
    deliver(hook)
    assert receiver.types == ["day.ended"]


def test_the_old_receivers_answer_does_not_stop_a_new_address(cast, receiver, hook):
    attempt, receiver.answers = begin_attempt(hook.id), [answer(410)]
    act(cast.gm, webhooks.edit_webhook, webhook=hook, edits={"url": f"{receiver.url}/new"})
    finish_attempt(attempt, attempt.send())
    deliver(hook)
    assert [each.path for each in receiver.received] == ["/a-token", "/new", "/new"]


@pytest.mark.parametrize(
    "service, change", [(edit_member, {"role": Role.PLAYER}), (remove_member, {})]
)
def test_it_pauses_when_its_keeper_is_no_longer_a_gm(cast, receiver, service, change):
    gus = cast.add_member("Gus", Role.GM)
    hook = receiver.hook(gus, audience="gms", kinds=["days"])
    act(cast.gm, service, member=gus, **change)
    cast.end_day()
    deliver(hook)
    assert receiver.received == []
    assert fresh(hook).pause_reason == "Gus, who set it up, is no longer a GM."

    act(cast.gm, webhooks.resume_webhook, webhook=hook)
    deliver(hook)
    assert receiver.types == ["day.ended", "day.began"]


def test_whoever_changes_the_address_becomes_its_keeper(cast, receiver, hook):
    gus = cast.add_member("Gus", Role.GM)
    assert act(gus, webhooks.edit_webhook, webhook=hook, edits={"name": "Ours"}).keeper == cast.gm
    moved = act(gus, webhooks.edit_webhook, webhook=hook, edits={"url": f"{receiver.url}/his"})
    assert moved.keeper == gus
