"""Timed requests. `http.client` adds far less to a measurement than `requests` would."""
import json
import secrets
import time
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urljoin

from django.middleware.csrf import CSRF_TOKEN_LENGTH

# Less than the server keeps an idle connection.
KEEP_ALIVE_SECONDS = 100


class Answer(NamedTuple):
    seconds: float
    body: bytes
    headers: dict

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Caller:
    """One connection. An answer that isn't a success with the `expected` text ends the run."""

    def __init__(self, url, root="/", ids=None, **headers):
        self.url, self.root, self.ids, self.headers = url, root, ids or {}, headers
        self.connection = HTTPConnection(url.removeprefix("http://"), timeout=300)
        self._used_at = time.monotonic()

    def path(self, path):
        return urljoin(self.root, path.format_map(self.ids))

    def get(self, path, expected, headers=()):
        return self.send("GET", path, expected, None, dict(headers))

    def post(self, path, expected, fields=()):
        headers = {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(16)}
        return self.send("POST", path, expected, json.dumps(self._filled(dict(fields))), headers)

    def submit(self, path, expected, fields, origin):
        """As htmx sends a form from the page at `origin`."""
        token = secrets.token_hex(CSRF_TOKEN_LENGTH // 2)
        keys = {"csrfmiddlewaretoken": token, "idempotency_key": secrets.token_hex(16)}
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"{self.headers['Cookie']}; csrftoken={token}",
            "Origin": self.url,
            "HX-Request": "true",
            "HX-Current-URL": self.url + self.path(origin),
        }
        return self.send("POST", path, expected, urlencode(self._filled(fields) | keys), headers)

    def send(self, method, path, expected, body, headers):
        path, headers = self.path(path), self.headers | headers
        body = body.encode() if isinstance(body, str) else body
        if time.monotonic() - self._used_at > KEEP_ALIVE_SECONDS:
            self.connection.close()
        began = time.perf_counter()
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - began
        self._used_at = time.monotonic()
        is_right = (
            200 <= response.status < 300 and expected.format_map(self.ids).encode() in content
        )
        assert (
            is_right
        ), f"{method} {path} gave {response.status} without {expected}: {content[:600]}"
        return Answer(seconds, content, response.headers)

    def _filled(self, value):
        if isinstance(value, dict):
            return {key: self._filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self._filled(each) for each in value]
        return self.ids.get(value.strip("{}"), value) if str(value).startswith("{") else value


class Person:
    """A member's browser and API client."""

    def __init__(self, url, ids, session=None, token=None):
        campaign = ids["campaign"]
        self.pages = Caller(url, f"/c/{campaign}/", ids, Cookie=f"sessionid={session}")
        self.api = Caller(
            url, f"/api/v1/campaigns/{campaign}/", ids, Authorization=f"Bearer {token}"
        )
