import socket
from ipaddress import ip_address

import pytest

from tests.support.receivers import Receiver


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The only names that resolve, each to its list of addresses. Nothing is really looked up."""
    known = {}

    def look_up(host, port, *args, **options):
        addresses = known.get(host, [host] if host == "127.0.0.1" else [])
        if not addresses:
            raise socket.gaierror
        return [(_family(each), socket.SOCK_STREAM, 6, "", (each, port)) for each in addresses]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return known


@pytest.fixture
def receiver(settings):
    settings.PRIVATE_WEBHOOKS = True
    with Receiver() as receiver:
        yield receiver


def _family(address):
    return socket.AF_INET if ip_address(address).version == 4 else socket.AF_INET6
