"""Throw-away PostgreSQL and Redis servers on loopback.

`python -m tests.support.backends COMMAND...` runs a command with `DATABASE_URL` naming one.
"""
import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from glob import glob
from importlib.util import find_spec
from pathlib import Path

from tests.support.processes import Process, find_program, free_port, lack


class Postgres(Process):
    # Its fast shutdown, which doesn't wait for clients to leave.
    stop_signal = signal.SIGINT

    def __init__(self, folder, durable):
        """A folder that already holds a cluster keeps it."""
        initdb = find_program("initdb", *sorted(glob("/usr/lib/postgresql/*/bin/initdb")))
        if find_spec("psycopg2") is None:
            lack("psycopg2")
        self.port = free_port()
        is_new = not (folder / "data").exists()
        if is_new:
            (folder / "password").write_text(secrets.token_hex(8))
        self.password = (folder / "password").read_text()
        options = {"cwd": folder}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            options["user"] = "postgres"
            shutil.chown(folder, "postgres")
        cluster = ["-D", "data", "-U", "daybook", "--pwfile=password", "--auth=scram-sha-256"]
        text = ["--encoding=UTF8", "--locale=C.UTF-8" if sys.platform == "linux" else "--locale=C"]
        if is_new:
            founding = [initdb, *cluster, *text, "--no-sync"]
            subprocess.run(founding, check=True, stdout=subprocess.DEVNULL, **options)
        command = [Path(initdb).with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-k", ""]
        command += ["-p", self.port, "--lc-messages=C", f"--fsync={'on' if durable else 'off'}"]
        super().__init__(command, folder / "log", **options)

    def is_ready(self):
        return self.has_said("ready to accept connections")

    def url(self, name="postgres"):
        return f"postgres://daybook:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self, like="/template1"):
        """The URL of an empty one, or of a copy of the one at another URL."""
        name = f"daybook_{secrets.token_hex(4)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {like.split('/')[-1]}")
        return self.url(name)

    def drop_database(self, url):
        self._execute(f"DROP DATABASE {url.split('/')[-1]} WITH (FORCE)")

    def _execute(self, statement):
        import psycopg2

        with closing(psycopg2.connect(self.url())) as connection:
            connection.autocommit = True
            connection.cursor().execute(statement)


class Redis(Process):
    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [find_program("redis-server"), "--bind", "127.0.0.1", "--port", port]
        super().__init__([*command, "--save", ""], folder / "log", cwd=folder)

    def is_ready(self):
        return self.has_said("Ready to accept connections")


def running_postgres(durable=False):
    """Benchmarks want it durable, so that commits cost what they really do."""
    return _running(Postgres, durable=durable)


def running_redis():
    return _running(Redis)


@contextmanager
def _running(kind, **options):
    with tempfile.TemporaryDirectory(prefix="daybook-tests-") as folder:
        server = kind(Path(folder), **options).start()
        try:
            yield server
        finally:
            server.stop()


if __name__ == "__main__":
    with running_postgres() as postgres:
        environment = os.environ | {"DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
