"""What the sections share: the bare view, and a running server for each data set."""
import json
import re
import socket
import sys
from functools import cached_property
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from tests.benchmarks.callers import Caller, Person
from tests.benchmarks.usage import wait_until_idle
from tests.support.processes import Process, free_port


class BareView(Process):
    def is_ready(self):
        return self.has_said("sessionid=") and self.has_said("\n") and _listens(self.port)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Bench:
    def __init__(self, store, folder, stack, options):
        self.store, self.stack, self.options = store, stack, options
        self._folders = (folder / str(number) for number in count())
        self._stages = {}

    def rounds(self, usual):
        return range(self.options.rounds or usual)

    def wants(self, label):
        return re.search(self.options.only, label)

    def new_folder(self):
        folder = next(self._folders)
        folder.mkdir(parents=True)
        return folder

    def copy(self, name, **variables):
        return self.stack.enter_context(self.store.copy(name, self.new_folder(), **variables))

    def stage(self, name):
        """Shared, so undo whatever would change the next section's work."""
        if name not in self._stages:
            self._stages[name] = Stage(self.copy(name))
        return self._stages[name]

    @cached_property
    def bare(self):
        port = free_port()
        command = [sys.executable, Path(__file__).with_name("bare_view.py"), port]
        server = BareView(command, self.new_folder() / "log")
        server.port = port
        self.stack.callback(server.start().stop)
        caller = Caller(
            f"http://127.0.0.1:{port}", Cookie=re.search(r"sessionid=\w+", server.log)[0]
        )
        for _ in range(50):
            caller.get("/", "visitor")
        return caller

    def time_bare_views(self):
        """One round. Its first request finds the processor's caches cold, and isn't counted."""
        return [self.bare.get("/", "visitor").seconds for _ in range(6)][1:]


class Stage:
    """A served copy of a data set. Paths and texts may name its `ids` in braces."""

    def __init__(self, site):
        self.site = site
        script = "from tests.benchmarks.data.landmarks import describe"
        found = json.loads(site.python(f"{script}; describe({site.demo!r})"))
        self.ids, self.crowd = found["ids"], found["crowd"]
        self.server = site.serve()
        people = {
            role: Person(self.server.url, self.ids, **keys)
            for role, keys in found["people"].items()
        }
        self.people = SimpleNamespace(**people)
        # A new server begins with its daily backup.
        wait_until_idle(self.server)

    def change_something(self):
        """A write that outdates the player's sheet and the GM's dashboard."""
        self.people.player.api.post(
            "purchases/", '"id"', {"character": "{wren}", "item": "{torch}"}
        )
