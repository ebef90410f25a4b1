"""Clients that keep playing whatever befalls the server, and remember what it acknowledged."""
import random
import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

import requests

from tests.faults.soak import SEED
from tests.support.clients import Client
from tests.support.processes import wait_until


class Load:
    """A write that gets no answer, or a 5xx, is sent again under the same idempotency key.

    So every write ends as acknowledged or refused, and at the end the campaign must hold each
    acknowledged one once, and no other.
    """

    def __init__(self, ids, servers, clients):
        self.ids = ids
        self.clients = [Client(servers[number % len(servers)], ids) for number in range(clients)]
        self.gm = Client(servers[0], ids)
        self.acknowledged = []
        # The status of each failed call, or None where there was no answer.
        self.failures = []
        self._is_over, self._is_abandoned = Event(), Event()

    def __enter__(self):
        self._before, self._day = self._recorded(), self.gm.read("")["day"]
        self._threads = ThreadPoolExecutor(len(self.clients))
        self._players = [
            self._threads.submit(self._play, client, random.Random(f"{SEED} {number}"))
            for number, client in enumerate(self.clients)
        ]
        return self

    def __exit__(self, error, *details):
        self._is_over.set()
        unfinished = wait(self._players, timeout=0 if error else 120).not_done
        self._is_abandoned.set()
        self._threads.shutdown()
        for player in self._players:
            player.result()
        if not error:
            assert not unfinished
            assert self._recorded() == self._before + Counter(self.acknowledged)

    def wait_for(self, writes):
        """Until that many more are acknowledged."""
        goal = len(self.acknowledged) + writes
        wait_until(lambda: len(self.acknowledged) >= goal)

    def _recorded(self):
        gifts = self.gm.read_all("events/", type="money.given")
        collections = ("purchases/", "orders/", "rolls/")
        return Counter(
            [("gift", gift["data"]["reason"]) for gift in gifts]
            + [("day", day["number"]) for day in self.gm.read_all("days/")]
            + [(path, row["id"]) for path in collections for row in self.gm.read_all(path)]
        )

    def _play(self, client, choices):
        while not self._is_over.is_set():
            # Few characters, so that the clients get in each other's way.
            who = choices.choice([self.ids.wren, *self.ids.crowd[:3]])
            move = choices.choices([self._give, self._make, self._end_day], weights=[5, 10, 1])[0]
            move(client, who, choices)

    def _give(self, client, who, choices):
        reason = secrets.token_hex(8)
        gift = {"resource": "savings", "amount": choices.randint(1, 60), "reason": reason}
        if self._insist(client, f"characters/{who}/adjust/", gift):
            self.acknowledged.append(("gift", reason))

    def _make(self, client, who, choices):
        records = {
            "purchases/": {"character": who, "item": self.ids.rope},
            "orders/": {"character": who, "item": self.ids.sword},
            "rolls/": {"ability": "strength", "rollers": [{"character": who, "die": 10}]},
        }
        path = choices.choice(list(records))
        if made := self._insist(client, path, records[path]):
            self.acknowledged.append((path, made["id"]))

    def _end_day(self, client, who, choices):
        if begun := self._insist(client, "end-day/", {"day": self._day}):
            self._day = begun["day"]
            self.acknowledged.append(("day", begun["ended"]["number"]))

    def _insist(self, client, path, body):
        """The answer, or None if a rule refused the write."""
        key = secrets.token_hex(16)
        while True:
            try:
                response = client.send_write(path, body, key)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                self.failures.append(None)
            else:
                if response.status_code < 500:
                    assert response.ok or response.status_code == 409, response.text
                    return response.json() if response.ok else None
                self.failures.append(response.status_code)
            if self._is_abandoned.wait(0.1):
                return None
