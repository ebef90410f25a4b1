"""Calling a real server's API."""
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import requests


class Client(requests.Session):
    """One connection to a server of a seeded installation, by default as its GM."""

    def __init__(self, server, ids, token=None):
        super().__init__()
        self.trust_env = False
        self.root = f"{server.url}/api/v1/campaigns/{ids.campaign}/"
        self.headers["Authorization"] = f"Bearer {token or ids.gm_token}"

    def send_write(self, path, body, key=None):
        return self.post(self.root + path, json=body, headers={"Idempotency-Key": key}, timeout=60)

    def write(self, path, **body):
        """The answer to a write that must succeed."""
        return _json(self.send_write(path, body))

    def read(self, path, **query):
        return _json(self.get(self.root + path, params=query, timeout=60))

    def read_all(self, path, **query):
        pages = [self.read(path, page_size=200, **query)]
        while pages[-1]["next"]:
            pages.append(self.read(pages[-1]["next"].removeprefix(self.root)))
        return [row for page in pages for row in page["results"]]


def at_once(clients, writes):
    """Each client sends its write at the same moment. Returns their responses."""
    start = Barrier(len(clients))

    def send(client, write):
        start.wait()
        return client.send_write(*write)

    with ThreadPoolExecutor(len(clients)) as threads:
        return list(threads.map(send, clients, writes))


def _json(response):
    assert response.ok, f"{response.status_code} from {response.url}: {response.text}"
    return response.json()
