import pytest

from campaign import limits
from campaign.webhooks.embeds import Embed, drawn, escaped
from characters.services.advancement import set_cap
from characters.services.exp_requests import request_exp
from clocks.services.casting import Entry
from clocks.services.clocks import start_clock
from clocks.services.progress import tick_clock
from clocks.services.resolving import resolve_roll
from clocks.services.starting import start_roll
from shop.services.orders import place_order
from tests.support.acting import act, fresh
from tests.support.receivers import deliver


@pytest.fixture
def channel(cast, receiver):
    """`channel(**settings)` adds a webhook, and gives a function that reads its new embeds."""

    def channel(**settings):
        hook = receiver.hook(cast.gm, "discord", **settings)

        def read():
            receiver.received.clear()
            deliver(hook)
            return [embed for each in receiver.received for embed in each.json["embeds"]]

        return read

    return channel


def start(cast, **settings):
    return act(cast.gm, start_clock, **{"title": "The Ford", "segments": 6, "dc": 13} | settings)


def roll_on(cast, clock):
    entries = [Entry(fresh(cast.wren), die=14)]
    act(cast.gm, resolve_roll, roll=act(cast.gm, start_roll, clock=clock, entries=entries))


def length(text):
    return len(text.encode("utf-16-le")) // 2


def test_a_message_has_a_fixed_sender_and_mentions_nobody(cast, receiver, channel):
    read = channel()
    act(cast.gm, set_cap, cap=2)
    [embed] = read()
    [request] = receiver.received
    assert "The Advancement cap rose to 2." in embed["description"]
    assert request.path == "/api/v10/webhooks/123/a-token?wait=true"
    assert request.headers["User-Agent"].startswith("DiscordBot (")
    assert request.json == {
        "username": "Daybook",
        "allowed_mentions": {"parse": []},
        "embeds": [embed],
    }


def test_a_roll_shows_its_arithmetic_and_then_the_clock(cast, channel):
    read, clock = channel(), start(cast)
    roll_on(cast, clock)
    started, rolled, resolved = read()
    assert started["description"].endswith("\n▱▱▱▱▱▱ 0/6")
    assert rolled["description"].startswith("🎲 Wren rolled Might on “The Ford”: 14 (entered) + ")
    assert resolved["title"] == "The Ford"
    assert resolved["description"].endswith("\n▰▱▱▱▱▱ 1/6")


def test_each_audience_hears_only_of_its_clocks(cast, channel):
    readers = [channel(), channel(audience="party", party=cast.party), channel(audience="gms")]
    start(cast, title="Open")
    start(cast, title="Theirs", party=cast.party)
    start(cast, title="Hidden", hidden=True)
    cast.end_day()
    titles = ["Open", "Theirs", "Hidden"]
    for seen, read in enumerate(readers, start=1):
        *starts, digest = read()
        assert [embed["title"] for embed in starts] == titles[:seen]
        assert [title for title in titles if title in digest["description"]] == titles[:seen]


def test_hidden_progress_shows_in_no_bar_and_no_colour(cast, channel):
    read = channel()
    roll_on(cast, start(cast, progress_hidden=True))
    cast.end_day()
    *embeds, digest = read()
    assert len({embed["color"] for embed in embeds}) == 1
    assert "▰" not in str(embeds) and "DC" not in str(embeds)
    assert digest["description"].endswith("**The Ford** ?/6")


def test_a_days_end_is_one_digest(cast, channel):
    act(cast.ann, place_order, character=cast.wren, item=cast.sword)
    cast.end_day()
    clock = start(cast)
    roll_on(cast, clock)
    act(cast.gm, tick_clock, clock=clock, amount=2)
    table, gms = channel(), channel(audience="gms")
    cast.end_day()

    [for_table], [for_gms] = table(), gms()
    assert for_table["title"] == "🌙 Day 2 has ended"
    assert for_table["description"] == "Day 3 begins.\n🎲 1 roll made.\n\n**The Ford** ▰▰▰▱▱▱ 3/6"
    assert "wasted 1g 4s" in for_gms["description"]
    assert for_gms["description"].endswith("The Smith delivered Sword to Wren.")


def test_requests_and_orders_go_only_to_the_gms(cast, channel):
    act(cast.gm, set_cap, cap=5)
    table, gms = channel(), channel(audience="gms", kinds=["exp", "orders"])
    act(cast.ann, request_exp, character=cast.wren, story="We crossed the ford.")
    act(cast.ann, place_order, character=cast.wren, item=cast.sword)
    assert table() == []
    cast.end_day()
    cast.end_day()
    asked, ordered, delivered = (embed["description"] for embed in gms())
    assert "asked to advance" in asked and "Sword" in ordered and "delivered" in delivered


def test_long_events_are_split_within_discords_limits(cast, receiver, channel):
    clock = start(cast, title="*" * limits.NAME, segments=limits.SEGMENTS)
    read = channel()
    for reason in ["🎲" * limits.REASON] * 6 + [""] * 12:
        act(cast.gm, tick_clock, clock=clock, amount=1, reason=reason)

    assert [embed["description"].split()[-1] for embed in read()] == [
        f"{filled}/100" for filled in range(1, 19)
    ]
    for embeds in (each.json["embeds"] for each in receiver.received):
        assert len(embeds) <= 10
        assert sum(length(each["title"] + each["description"]) for each in embeds) <= 6000
    assert r"\*" * limits.NAME in embeds[0]["description"]


def test_an_overlong_embed_is_clipped():
    embed = Embed("🎲" * 200, ["🎲" * 3000]).as_json()
    assert (length(embed["title"]), length(embed["description"])) == (255, 4095)


@pytest.mark.parametrize(
    "text, safe",
    [
        (r"**a** _b_ ~~c~~ `d` ||e|| \ ", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\| \\"),
        ("@everyone <@1> <#2>", "@\u200beveryone \\<@\u200b1\\> \\<\\#2\\>"),
        ("[a](https://b.test) :x:", r"\[a\](https\://b.test) \:x:"),
        ("- a\n# b\n> c", r"\- a \# b \> c"),
        ("1. a: 2 + 3", r"1\. a: 2 + 3"),
    ],
)
def test_users_text_stays_text(text, safe):
    assert escaped(text) == safe


def test_a_large_clock_is_drawn_in_rows():
    assert drawn({"filled": 21, "segments": 23}) == "▰" * 20 + "\n▰▱▱ 21/23"
