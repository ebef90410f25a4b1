from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, time, timedelta
from threading import Barrier

import pytest
from django.db import connection

from campaign.catch_up import catch_up
from campaign.models.days import Day
from campaign.refusals import Refusal
from campaign.rules.schedule import next_day_end
from campaign.services.days import end_day
from campaign.services.schedule import set_schedule
from campaign.services.scheduler import record_heartbeat
from shop.services.wallets import choose_saving
from tests.support.acting import Api, Pages, act, fresh, refused
from tests.support.cases import rule_cases


def utc(text):
    return datetime.fromisoformat(f"2022-{text}+00:00")


@pytest.fixture
def at(time_machine):
    return lambda text: time_machine.move_to(utc(text), tick=False)


def schedule(cast, **changes):
    return act(cast.gm, set_schedule, day_mode="scheduled", **changes).next_day_end


def caught_up(cast):
    return catch_up(fresh(cast.campaign))


def ends():
    return list(Day.objects.order_by("number").values_list("ended_at", flat=True))


@rule_cases("next_three_day_ends_utc")
def test_next_three_day_ends(given, expect):
    moment, ends_at = datetime.fromisoformat(given["after"]), time.fromisoformat(given["ends_at"])
    for expected in expect:
        moment = next_day_end(after=moment, ends_at=ends_at, time_zone=given["time_zone"])
        assert moment.isoformat() == expected


@pytest.mark.parametrize(
    ("ends_at", "start", "stop", "hours"),
    [
        pytest.param(time(4), "03-11T12:00", "03-14T12:00", [23, 24], id="short day"),
        pytest.param(time(4), "11-04T12:00", "11-07T12:00", [25, 24], id="long day"),
        pytest.param(time(2, 30), "03-11T12:00", "03-14T12:00", [24, 23], id="skipped time"),
        pytest.param(time(1, 30), "11-04T12:00", "11-07T12:00", [24, 25], id="repeated time"),
    ],
)
def test_a_clock_change_ends_each_day_once(cast, at, ends_at, start, stop, hours):
    at(start)
    schedule(cast, day_ends_at=ends_at, time_zone="America/New_York")
    at(stop)
    assert caught_up(cast).day == 4
    assert [(b - a) / timedelta(hours=1) for a, b in zip(ends(), ends()[1:])] == hours


@pytest.mark.parametrize(
    ("change", "next_end"),
    [
        ({"day_ends_at": time(4, 5)}, "06-03T04:05"),
        ({"time_zone": "America/New_York"}, "06-03T08:00"),
        ({"day_ends_at": time(15, 59)}, "06-03T15:59"),
        ({"day_ends_at": time(16)}, "06-02T16:00"),
    ],
)
def test_a_change_just_after_the_boundary_never_ends_a_day_twice(cast, at, change, next_end):
    at("06-01T12:00")
    schedule(cast)
    at("06-02T04:01")
    assert schedule(cast, **change) == utc(next_end)
    at("06-02T15:59")
    assert caught_up(cast).day == 2


def test_moving_the_end_into_the_past_waits_for_the_next_one(cast, at):
    at("06-02T03:59")
    schedule(cast)
    assert schedule(cast, day_ends_at=time(3)) == utc("06-03T03:00")
    assert caught_up(cast).day == 1


@pytest.mark.parametrize(("now", "next_end"), [("16:00", "06-02T04:00"), ("16:01", "06-03T04:00")])
def test_ending_early_leaves_the_new_day_twelve_hours(cast, at, now, next_end):
    at(f"06-01T{now}")
    schedule(cast)
    cast.end_day()
    assert fresh(cast.campaign).next_day_end == utc(next_end)


def test_thirty_days_of_downtime_are_settled_in_order_by_the_first_request(cast, at):
    at("06-01T12:00")
    schedule(cast)
    act(cast.ann, choose_saving, character=cast.wren, saving="always")
    at("07-01T12:00")
    wallet = Api(cast.ann).get(f"characters/{cast.wren.id}/wallet/").json()
    assert (wallet["today"], wallet["savings"]) == (100, 30 * 50)
    assert ends() == [utc("06-02T04:00") + timedelta(days=days) for days in range(30)]


def test_a_paused_day_just_lasts_longer(cast, at):
    at("06-01T12:00")
    schedule(cast)
    gm = Api(cast.gm)
    assert gm.post("pause/").json()["next_day_end"] is None
    at("06-09T12:00")
    resumed = gm.post("resume/").json()
    assert (resumed["day"], resumed["next_day_end"]) == (1, "2022-06-10T04:00:00Z")


def test_ending_a_paused_day_leaves_the_schedule_paused(cast):
    schedule(cast, paused=True)
    cast.end_day()
    assert fresh(cast.campaign).next_day_end is None


def test_an_unknown_zone_is_refused(cast):
    with refused("invalid") as caught:
        schedule(cast, time_zone="Middle/Earth")
    assert "Middle/Earth" in caught.value.errors["time_zone"][0]


def test_manual_mode_keeps_the_time_and_zone_for_later(cast):
    gm = Pages(cast.gm)
    gm.submit("schedule", day_mode="scheduled", day_ends_at="05:30", time_zone="Asia/Tokyo")
    assert "05:30, Asia/Tokyo time" in gm.read("dashboard")
    gm.submit("schedule", day_mode="manual")
    campaign = fresh(cast.campaign)
    assert (campaign.next_day_end, campaign.time_zone) == (None, "Asia/Tokyo")


def test_a_gm_is_warned_of_a_late_scheduler(cast, at):
    at("06-01T12:00")
    record_heartbeat(utc("06-01T12:00"))
    gm = Pages(cast.gm)
    assert "run lately" not in gm.read("dashboard")
    at("06-01T12:10")
    assert "run lately" in gm.read("dashboard")


def test_two_workers_and_the_button_end_one_day(transactional_db, cast, at):
    at("06-01T12:00")
    schedule(cast)
    at("06-02T04:00")
    start = Barrier(3)

    def race(work):
        seen = fresh(cast.campaign)
        start.wait()
        try:
            return work(seen).day
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        racers = [catch_up, catch_up, lambda seen: act(cast.gm, end_day, day=seen.day)]
        assert list(pool.map(race, racers)) == [2, 2, "wrong_day"]
    assert len(ends()) == 1
    assert fresh(cast.wren).wallet.today == 100
