"""Where the server listens, and what to call it."""
import errno
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import ifaddr
from django.core.management import CommandError

from campaign.site.environment import as_url_host

# Home routers hand out the first and most others the second. Containers' bridges use neither.
_LIKELIEST_NETWORKS = ("192.168.", "10.")


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("The port must be a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is taken. Is Daybook running already? Choose another with --port."
            ) from error
        raise CommandError(f"Can't listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@dataclass(frozen=True)
class Addresses:
    own_url: str
    # For other devices, the likeliest first.
    lan_urls: list[str]
    # What browsers may put in the Host header.
    host_names: list[str]

    @classmethod
    def of(cls, host: str, listener: socket.socket) -> "Addresses":
        bound, port = listener.getsockname()[:2]
        address = ip_address(bound)
        own, lan = as_url_host(host), []
        if address.is_unspecified and address.version == 4:
            own, lan = "127.0.0.1", rank_for_phones(_interface_addresses())
        elif address.is_unspecified:
            own = "[::1]"
        names = [as_url_host(host), as_url_host(bound), *lan]
        if not address.is_loopback:
            machine = socket.gethostname()
            names += [machine, f"{machine}.local"]
        return cls(f"http://{own}:{port}", [f"http://{ip}:{port}" for ip in lan], names)


def rank_for_phones(addresses: list[str]) -> list[str]:
    reachable = [
        str(ip) for ip in map(IPv4Address, addresses) if not (ip.is_loopback or ip.is_link_local)
    ]
    return sorted(reachable, key=lambda ip: [not ip.startswith(net) for net in _LIKELIEST_NETWORKS])


def _interface_addresses() -> list[str]:
    """Asks the operating system, so it sends nothing and needs no route to anywhere."""
    return [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
