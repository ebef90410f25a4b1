"""One POST to a checked address, within a deadline. Redirects and proxies are never followed."""
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from http import client
from urllib.parse import urlsplit

from campaign.webhooks.addresses import PRIVATE, PrivateAddress, resolve

DEADLINE_SECONDS = 15.0
# Short enough to leave time for a host's other addresses.
CONNECT_SECONDS = 5.0
ANSWER_BYTES = 4096

# Worded here, since an error's own text may quote the address or the receiver.
_PROBLEMS: dict[type[Exception], str] = {
    PrivateAddress: PRIVATE,
    socket.gaierror: "The address's name wasn't found.",
    ssl.SSLCertVerificationError: "The receiver's certificate isn't valid.",
    ssl.SSLError: "A secure connection couldn't be made.",
    TimeoutError: "No answer came in time.",
    ConnectionRefusedError: "The connection was refused.",
    OSError: "The connection failed.",
    client.HTTPException: "The answer wasn't HTTP.",
}


@dataclass(frozen=True)
class Reply:
    # None when no answer came.
    status: int | None
    result: str
    retry_after: str = ""
    body: bytes = b""

    @property
    def is_success(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def post(url: str, headers: dict[str, str], body: bytes) -> Reply:
    deadline = time.monotonic() + DEADLINE_SECONDS
    try:
        return _exchange(url, headers, body, deadline)
    except tuple(_PROBLEMS) as error:
        cause = error if time.monotonic() < deadline else TimeoutError()
        return Reply(None, next(_PROBLEMS[kind] for kind in _PROBLEMS if isinstance(cause, kind)))


def _exchange(url: str, headers: dict[str, str], body: bytes, deadline: float) -> Reply:
    parts = urlsplit(url)
    host, is_secure = parts.hostname or "", parts.scheme == "https"
    port = parts.port or (client.HTTPS_PORT if is_secure else client.HTTP_PORT)
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    with (
        _connect(resolve(host), port, deadline) as line,
        _cut_at(deadline, line),
        closing(client.HTTPConnection(host, port)) as connection,
    ):
        # Given a socket, http.client looks nothing up itself.
        connection.sock = _tls().wrap_socket(line, server_hostname=host) if is_secure else line
        connection.request("POST", target, body, {"Host": parts.netloc, **headers})
        with connection.getresponse() as response:
            answer = b""
            # The status decides, whatever becomes of the rest.
            with suppress(OSError, ValueError, client.HTTPException):
                answer = response.read(ANSWER_BYTES)
            result = f"{response.status} {client.responses.get(response.status, '')}".strip()
            return Reply(response.status, result, response.headers.get("Retry-After", ""), answer)


def _connect(addresses: list[str], port: int, deadline: float) -> socket.socket:
    failure: OSError = TimeoutError()
    for address in addresses:
        if (left := deadline - time.monotonic()) > 0:
            try:
                return socket.create_connection((address, port), min(left, CONNECT_SECONDS))
            except OSError as error:
                failure = error
    raise failure


@contextmanager
def _cut_at(deadline: float, line: socket.socket) -> Iterator[None]:
    """A socket's timeout is for each read, so a receiver that trickles would never meet it."""
    # A copy, since TLS takes the original over.
    with line.dup() as copy:

        def cut() -> None:
            with suppress(OSError):
                copy.shutdown(socket.SHUT_RDWR)

        line.settimeout(DEADLINE_SECONDS)
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
