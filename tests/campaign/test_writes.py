"""The write wrapper: wholly or not at all, and once."""
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign import ledger
from campaign.models.days import Day
from campaign.models.events import Event
from campaign.models.members import Member, Role
from campaign.services.days import end_day
from campaign.writes import perform, rehearse
from shop.models.purchases import Purchase
from shop.models.wallets import WalletLine
from shop.services.purchases import buy_item
from tests.support.acting import Api, Pages, act, fresh, refused, viewer_of

KEY = {"Idempotency-Key": "one"}


def test_a_repeated_key_gets_the_first_answer_and_buys_nothing_more(cast):
    api = Api(cast.ann)
    first, second = (api.post("purchases/", KEY, character=cast.wren, item=cast.rope) for _ in "12")
    assert (second.status_code, second.content) == (201, first.content)
    assert Purchase.objects.count() == 1


def test_a_key_reused_for_another_request_is_refused(cast):
    api = Api(cast.ann)
    api.post("purchases/", KEY, character=cast.wren, item=cast.rope)
    answer = api.post("purchases/", KEY, character=cast.wren, item=cast.rope, quantity=2)
    assert (answer.status_code, answer.json()["code"]) == (422, "idempotency_key_reused")


def test_a_key_is_forgotten_after_a_day(cast):
    api = Api(cast.ann)
    api.post("purchases/", KEY, character=cast.wren, item=cast.rope)
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        api.post("purchases/", KEY, character=cast.wren, item=cast.rope)
    assert Purchase.objects.count() == 2


def test_a_refusal_does_not_use_up_its_key(cast):
    api = Api(cast.bob)
    too_many = api.post("purchases/", KEY, character=cast.tam, item=cast.rope, quantity=9)
    retry = api.post("purchases/", KEY, character=cast.tam, item=cast.rope)
    assert (too_many.status_code, retry.status_code) == (409, 201)


def test_one_members_key_does_not_fetch_anothers_answer(cast):
    Api(cast.ann).post("purchases/", KEY, character=cast.wren, item=cast.rope)
    answer = Api(cast.bob).post("purchases/", KEY, character=cast.wren, item=cast.rope)
    assert answer.status_code == 403


def test_a_form_sent_twice_buys_once(cast):
    ann = Pages(cast.ann)
    for key in ("same", "same", "fresh"):
        ann.submit("buy", cast.rope, character=cast.wren, quantity=1, idempotency_key=key)
    assert Purchase.objects.count() == 2


def test_a_refusal_does_not_roll_back_the_day_that_it_caught_up(cast):
    due = timezone.now() - timedelta(minutes=1)
    cast.configure(day_mode="scheduled", next_day_end=due, due_at=due)
    with refused("not_enough_money"):
        act(cast.bob, buy_item, character=cast.tam, item=cast.rope, quantity=9)
    assert Day.objects.get().ended_at == due


def test_rights_are_read_again_under_the_lock(cast):
    gus = cast.add_member("Gus", Role.GM)
    stale = viewer_of(gus)
    Member.objects.filter(pk=gus.pk).update(role=Role.PLAYER)
    with refused("gms_only"):
        perform(stale, lambda command: end_day(command=command, day=1))


def test_a_rehearsal_answers_but_changes_nothing(cast):
    events = Event.objects.count()
    day = rehearse(viewer_of(cast.gm), lambda command: end_day(command=command, day=1))
    assert day.report["wasted"] == 140
    assert (fresh(cast.campaign).day, Event.objects.count()) == (1, events)


def test_a_stale_holder_is_an_error_rather_than_a_wrong_sum(cast):
    stale = fresh(cast.wren).wallet
    event = act(cast.ann, buy_item, character=cast.wren, item=cast.rope).event
    with pytest.raises(RuntimeError):
        ledger.post(WalletLine, event, stale, "today", -1, cause="spent")


def test_lines_are_never_edited_or_deleted(cast):
    line = WalletLine.objects.first()
    for change in (line.save, line.delete):
        with pytest.raises(TypeError):
            change()
