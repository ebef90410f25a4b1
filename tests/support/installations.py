"""Daybook as its host runs it: real servers, workers and beat, on data of their own."""
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import requests

from tests.support.processes import Process, free_port

CHECKOUT = Path(__file__).parents[2]
CELERY = [sys.executable, "-m", "celery", "-A", "campaign.site"]


class Server(Process):
    url = None

    def health(self):
        return requests.get(f"{self.url}/healthz", timeout=30)

    def is_ready(self):
        # Its own word first, so that nothing else that has the port is ever asked.
        return self.has_said("Daybook is at") and self.health().ok


class Worker(Process):
    def is_ready(self):
        return self.has_said(" ready.")


class Beat(Process):
    def is_ready(self):
        return self.has_said("beat: Starting")


class Installation:
    """One data folder and environment. As a context manager, it ends whatever it started.

    with Installation(folder, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as site:
        server, worker, beat = site.serve(), site.worker(), site.beat()
        server.kill()
        server.start()
        site.run("audit")
    """

    def __init__(self, folder, **variables):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        # Without cached bytecode, each process would take half as long again to start.
        unset = ("DAYBOOK_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(unset)},
            "DAYBOOK_DATA_DIR": str(self.data_dir),
            "DAYBOOK_API_RATE": "10000/s",
            "PYTHONPATH": str(CHECKOUT),
            **{name: str(value) for name, value in variables.items()},
        }
        self.daybook = [sys.executable, CHECKOUT / "manage.py"]
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()

    def run(self, *arguments, **options):
        """`daybook ARGUMENTS`, to its end."""
        return self.run_program([*self.daybook, *arguments], **options)

    def run_program(self, command, check=True, **options):
        options |= self._where() | {"capture_output": True, "text": True, "timeout": 600}
        result = subprocess.run(list(map(str, command)), **options)
        assert result.returncode == 0 or not check, result.stdout + result.stderr
        return result

    def python(self, code):
        """What the code prints, run with Django set up on this installation."""
        return self.run("shell", "--command", code).stdout.strip()

    def serve(self, *arguments, wait=True, **options):
        """The options go to `Popen`. A server that is started again keeps its port."""
        port = free_port()
        server = self._add(Server, [*self.daybook, "serve", "--port", port, *arguments], **options)
        server.url = f"http://127.0.0.1:{port}"
        return server.start(wait)

    def worker(self, wait=True):
        name = f"--hostname=worker{len(self.processes)}@%h"
        command = [*CELERY, "worker", "--concurrency=1", name, "--without-mingle", "-l", "INFO"]
        return self._add(Worker, command).start(wait)

    def beat(self, wait=True):
        return self._add(Beat, [*CELERY, "beat", "-l", "INFO"]).start(wait)

    def launch(self, command, kind=Process):
        """Any other program, in this environment. It isn't waited for."""
        return self._add(kind, command).start(wait=False)

    def _add(self, kind, command, **options):
        log_file = self.folder / f"{kind.__name__.lower()}-{len(self.processes)}.log"
        self.processes.append(kind(command, log_file, **self._where(), **options))
        return self.processes[-1]

    def _where(self):
        return {"env": self.environment, "cwd": self.folder}


def query(site, statement):
    if url := site.environment.get("DATABASE_URL"):
        import psycopg2

        database = psycopg2.connect(url, options="-c timezone=UTC")
    else:
        database = sqlite3.connect(site.data_dir / "daybook.sqlite3", timeout=60)
    with closing(database), database:
        cursor = database.cursor()
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None
