"""The address guard. No test here opens a connection."""
import socket
from ipaddress import ip_address

import pytest

from campaign.webhooks.addresses import PRIVATE, checked_url, is_allowed
from campaign.webhooks.formats import FORMATS
from campaign.webhooks.transport import post
from tests.support.acting import refused

PRIVATE_ADDRESSES = """
    127.0.0.1 10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 192.0.0.100 192.88.99.1 198.18.0.1
    240.0.0.1 255.255.255.255 ::1 fd00::1 fec0::1 2001:db8::1 3fff::1 2001::1 ::10.0.0.1
    ::ffff:127.0.0.1 ::ffff:100.64.0.1 ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1::
""".split()
NEVER = "0.0.0.0 :: 224.0.1.1 ff0e::1 169.254.0.1 fe80::1 ::ffff:224.0.1.1 64:ff9b::a9fe:1".split()
PUBLIC = "93.184.216.34 2606:2800:220:1::1 ::ffff:93.184.216.34 64:ff9b::93.184.216.34".split()


@pytest.fixture(autouse=True)
def dialled(monkeypatch):
    addresses = []

    def refuse(address, timeout):
        addresses.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr(socket, "create_connection", refuse)
    return addresses


@pytest.mark.parametrize("private, allowed", [(False, PUBLIC), (True, PUBLIC + PRIVATE_ADDRESSES)])
def test_which_addresses_are_allowed(settings, private, allowed):
    settings.PRIVATE_WEBHOOKS = private
    candidates = PUBLIC + PRIVATE_ADDRESSES + NEVER
    assert [each for each in candidates if is_allowed(ip_address(each))] == allowed


def test_one_private_address_among_a_names_refuses_it(names, dialled):
    names["bot.test"] = [PUBLIC[0], "10.0.0.1"]
    assert post("https://bot.test/", {}, b"").result == PRIVATE
    assert dialled == []


def test_only_the_checked_addresses_are_dialled_each_in_turn(names, dialled):
    names["bot.test"] = PUBLIC[:2]
    assert post("https://bot.test/", {}, b"").result == "The connection was refused."
    assert dialled == [(PUBLIC[0], 443), (PUBLIC[1], 443)]


def test_an_unknown_name_is_reported_without_quoting_it():
    assert post("https://bot.test/", {}, b"").result == "The address's name wasn't found."


@pytest.mark.parametrize(
    "url",
    [
        *["bot.test/in", "ftp://bot.test/", "http://bot.test/", "https://", "https://[::1"],
        *["https://bot.test:99999/", "https://bot.test:0/", "https://a..test/", "https://a%b/"],
        *["https://bot.test/a b", "https://bot.test/\r\nX:1", "https://me:word@bot.test/"],
        *["https://localhost/", "https://10.0.0.1/", "https://[::ffff:10.0.0.1]/"],
    ],
)
def test_unusable_urls_are_refused(url):
    with refused("invalid") as caught:
        checked_url(url)
    assert list(caught.value.errors) == ["url"]


def test_a_url_is_stored_in_ascii():
    url = checked_url("HTTPS://Bücher.test:8443/würfel?a=é#part").geturl()
    assert url == "https://xn--bcher-kva.test:8443/w%C3%BCrfel?a=%C3%A9"


@pytest.mark.parametrize("version", ["", "/v6"])
def test_a_discord_url_is_rebuilt(version):
    pasted = f"https://discord.test/api{version}/webhooks/1/a_b-c?wait=false&thread_id=7"
    rebuilt = FORMATS["discord"].address(checked_url(pasted))
    assert rebuilt == "https://discord.test/api/v10/webhooks/1/a_b-c?thread_id=7&wait=true"


@pytest.mark.parametrize("format", FORMATS)
def test_an_address_must_suit_the_format(format):
    with refused("invalid"):
        FORMATS[format].address(checked_url("https://discord.com/channels/1/2"))
