"""A stand-in for whatever a webhook posts to, on loopback."""
import json
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from campaign.services.webhooks import add_webhook
from campaign.webhooks.attempts import begin_attempt, finish_attempt
from tests.support.acting import act

DISCORD_PATH = "/api/webhooks/123/a-token"


@dataclass
class Received:
    path: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """Gives each of `answers` once, and then 204. An answer is a function of the handler."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received, self.answers = [], []
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.released.set()
        self.shutdown()
        self.server_close()

    @property
    def types(self):
        return [each.json["type"] for each in self.received]

    def hook(self, gm, format="generic", **settings):
        url = self.url + (DISCORD_PATH if format == "discord" else "/a-token")
        return act(gm, add_webhook, **{"name": "Bot", "format": format, "url": url} | settings)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append(Received(self.path, self.headers, body))
        answers = self.server.answers
        try:
            (answers.pop(0) if answers else answer(204))(self)
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *details):
        """Quiet."""


def answer(status, body=b"", headers=None):
    def send(handler):
        handler.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            handler.send_header(name, value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def hang(handler):
    """Until the receiver is `released`."""
    handler.server.released.wait()
    answer(204)(handler)


def deliver(webhook):
    """What a sender does, in this thread, which alone sees a test's uncommitted rows."""
    while attempt := begin_attempt(webhook.id):
        finish_attempt(attempt, attempt.send())
