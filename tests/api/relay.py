"""An unreliable network, on loopback, between a program and the tests' server."""
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

from tests.support.receivers import Receiver, answer


class Relay(Receiver):
    """Passes requests on, except that each POST meets the next of `mishaps`."""

    def __init__(self, server_url):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.target, self.mishaps = urlsplit(server_url).netloc, []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = None
        _pass_on(self)

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        (self.server.mishaps.pop(0) if self.server.mishaps else _pass_on)(self)


def _ask(handler):
    connection = HTTPConnection(handler.server.target)
    connection.request(handler.command, handler.path, handler.body, dict(handler.headers))
    response = connection.getresponse()
    reply = answer(response.status, response.read())
    connection.close()
    return reply


def _pass_on(handler):
    _ask(handler)(handler)


def lose_the_answer(handler):
    _ask(handler)
    handler.server.released.wait()


throttle = answer(429, headers={"Retry-After": 1})
