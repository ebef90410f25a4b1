"""Which addresses a webhook may have, so that nobody can aim the server at its own network."""
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import SplitResult, urlsplit

from django.conf import settings
from django.utils.encoding import iri_to_uri

from campaign.refusals import Invalid

Address = IPv4Address | IPv6Address

PRIVATE = (
    "That address isn't on the public internet. Whoever runs this server can allow private ones "
    "with DAYBOOK_PRIVATE_WEBHOOKS."
)
_NAT64 = ip_network("64:ff9b::/96")
_IPV6_UNICAST = ip_network("2000::/3")
# Special-purpose ranges that Python 3.10 takes for global.
_NOT_GLOBAL = [ip_network(each) for each in ("192.0.0.0/24", "192.88.99.0/24", "3fff::/20")]


class PrivateAddress(Exception):
    pass


def is_allowed(address: Address) -> bool:
    address = _unwrapped(address)
    # Clouds keep their machines' credentials at link-local addresses.
    if address.is_multicast or address.is_unspecified or address.is_link_local:
        return False
    return settings.PRIVATE_WEBHOOKS or _is_global(address)


def resolve(host: str) -> list[str]:
    """The host's addresses, all checked. Connect to these: a second lookup could give others."""
    found = [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not all(is_allowed(ip_address(each)) for each in found):
        raise PrivateAddress
    return found


def checked_url(text: str) -> SplitResult:
    """The URL in ASCII. Names are looked up only when sending, which no request waits for."""
    try:
        url = urlsplit(text)
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError:
        raise bad_url("That isn't a web address. Copy it again, whole.") from None
    is_plain = text.isprintable() and " " not in text and re.fullmatch(r"[\w.:-]+", host)
    if url.scheme not in ("http", "https") or not is_plain or port == 0:
        raise bad_url("Give the whole address, starting with https:// and with no spaces.")
    if url.username is not None:
        raise bad_url("Leave the user name and password out of the address.")
    if not _may_be_allowed(host):
        raise bad_url(PRIVATE)
    if url.scheme == "http" and not settings.PRIVATE_WEBHOOKS:
        raise bad_url("Use an https:// address, so that nobody can read the messages on the way.")
    netloc = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return SplitResult(url.scheme, netloc, iri_to_uri(url.path), iri_to_uri(url.query), "")


def bad_url(message: str) -> Invalid:
    return Invalid({"url": [message]})


def _may_be_allowed(host: str) -> bool:
    try:
        return is_allowed(ip_address(host))
    except ValueError:
        return settings.PRIVATE_WEBHOOKS or host != "localhost"


def _unwrapped(address: Address) -> Address:
    """The IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _is_global(address: Address) -> bool:
    if isinstance(address, IPv6Address) and address not in _IPV6_UNICAST:
        return False
    return address.is_global and not any(address in network for network in _NOT_GLOBAL)
