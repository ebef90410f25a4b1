"""Ending the day of one very large campaign, and of very many small ones."""
import time
from datetime import datetime, timedelta
from statistics import median

from tests.benchmarks.callers import Person
from tests.benchmarks.figures import Table, in_bare_views, judged, unit_of
from tests.benchmarks.usage import peak_megabytes, wait_until_idle
from tests.support.backends import running_redis
from tests.support.installations import query

SETS = ["1,000", "10,000"]
MOST_BARE_VIEWS = 800
# For ten times the characters.
MOST_TIME_GROWTH, MOST_MEMORY_GROWTH = 12, 1.1
WORKERS, MOST_SECONDS = 2, 20


def one_campaign(bench):
    bare = []
    (few, few_peak), (many, many_peak) = results = [_end_days(bench, name, bare) for name in SETS]
    target = (
        "Targets: 800 bare views; for ten times the characters, at most 12 times the time"
        f" and 10% more memory. {unit_of(bare)}"
    )
    table = Table("A day's end", target, "Characters", "Bare views", "ms", "Server's peak, MB")
    for name, (samples, peak) in zip(SETS, results):
        views = in_bare_views(samples, bare, MOST_BARE_VIEWS)
        table.add(name, views, f"{median(samples) * 1000:,.0f}", f"{peak:.0f}")
    slower, larger = median(many) / median(few), many_peak / few_peak
    table.add(
        "Growth",
        "",
        judged(f"× {slower:.1f}", slower <= MOST_TIME_GROWTH),
        judged(f"{larger - 1:+.0%}", larger <= MOST_MEMORY_GROWTH),
    )
    yield table


def _end_days(bench, name, bare):
    with bench.copy(name) as site:
        server, samples = site.serve(), []
        wait_until_idle(server)
        gm = Person(server.url, site.demo, token=site.demo["gm"]["token"]).api
        day = gm.get("", '"day"').json()["day"]
        for _ in ["warming up", *bench.rounds(5)]:
            samples.append(gm.post("end-day/", f'"day":{day + 1}', {"day": day}).seconds)
            bare += bench.time_bare_views()
            day += 1
        return samples[1:], peak_megabytes(server)


def many_campaigns(bench):
    if not bench.store.serves_workers:
        return
    with running_redis() as redis, bench.copy("campaigns", REDIS_URL=redis.url) as site:
        _schedule(site, datetime.utcnow() + timedelta(hours=12))
        query(site, "ANALYZE")
        processes = [*(site.worker(wait=False) for _ in range(WORKERS)), site.beat(wait=False)]
        for process in processes:
            wait_until_idle(process.wait_until_ready())
        began = time.monotonic()
        _schedule(site, datetime.utcnow())
        while query(site, "SELECT 1 FROM campaign_campaign WHERE day = 1 LIMIT 1"):
            assert time.monotonic() - began < 600, "The days weren't all ended."
            time.sleep(0.5)
        seconds = time.monotonic() - began
        count, characters = site.demo["campaigns"], site.demo["characters"]
        assert query(site, "SELECT day, COUNT(*) FROM campaign_campaign GROUP BY day") == [
            (2, count)
        ]
    target = "From falling due until the last day has ended, on two Celery workers. Target: 20 s."
    table = Table("Many campaigns due at once", target, "Campaigns", "Characters in each", "s")
    table.add(f"{count:,}", str(characters), judged(f"{seconds:.1f}", seconds <= MOST_SECONDS))
    yield table


def _schedule(site, moment):
    ending = f"day_ends_at = '{moment:%H:%M}', next_day_end = '{moment}', due_at = '{moment}'"
    query(site, f"UPDATE campaign_campaign SET {ending}")
