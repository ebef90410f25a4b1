"""32 clients at once, against two servers that share a database."""
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.faults.contests import CONTESTS, Arena, WrongOutcome
from tests.faults.load import Load
from tests.faults.soak import times
from tests.support.clients import Client
from tests.support.seeding import CROWD

pytestmark = pytest.mark.one_pass

# A group's tests go to one of xdist's workers, so that its servers start once.
DATABASES = [
    pytest.param(name, marks=pytest.mark.xdist_group(f"races-{name}"))
    for name in ("sqlite", "postgresql")
]


@pytest.fixture(scope="module", params=DATABASES)
def seed(request):
    return request.getfixturevalue(f"{request.param}_seed")


@pytest.fixture(scope="module")
def shared_arena(seed, tmp_path_factory):
    with seed.copy(tmp_path_factory.mktemp("races")) as site:
        yield Arena(site)
        site.run("audit")


@pytest.fixture
def arena(shared_arena):
    logged = [server.log for server in shared_arena.servers]
    yield shared_arena
    assert [server.log for server in shared_arena.servers] == logged


@pytest.mark.parametrize("contest", CONTESTS)
def test_only_as_many_win_as_the_rules_allow(arena, contest):
    for _ in range(times(1, soak=25)):
        contest(arena)


def test_the_feed_never_skips_or_repeats_an_event(arena):
    tokens = [arena.ids.gm_token, arena.ids.player_token]
    readers = [Client(server, arena.ids, token) for server, token in zip(arena.servers, tokens)]
    start = arena.gm.read_all("events/", day=arena.gm.read("")["day"])[-1]["number"]
    is_over = Event()

    def follow(reader):
        seen = []
        while True:
            is_last = is_over.is_set()
            page = reader.read("events/", after=seen[-1] if seen else start, page_size=200)
            seen += [event["number"] for event in page["results"]]
            if is_last and not page["next"]:
                return seen

    with ThreadPoolExecutor(len(readers)) as threads:
        followed = threads.map(follow, readers)
        try:
            with Load(arena.ids, arena.servers, CROWD) as load:
                for _ in range(times(1, soak=50)):
                    load.wait_for(100)
        finally:
            is_over.set()

    assert load.failures == []
    for reader, seen in zip(readers, followed):
        assert seen == [event["number"] for event in reader.read_all("events/", after=start)] != []


def test_without_the_lock_every_contest_goes_wrong(seed, tmp_path):
    with seed.copy(tmp_path, DJANGO_SETTINGS_MODULE="tests.faults.unlocked_settings") as site:
        arena = Arena(site)
        for contest in CONTESTS:
            with pytest.raises(WrongOutcome):
                # Any one round can be lucky.
                for _ in range(30):
                    contest(arena)
