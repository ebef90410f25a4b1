"""Finding, starting and ending real programs."""
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import pytest


def lack(what):
    """Skip the test. In CI, where everything is installed, fail it."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"{what} isn't installed")


def find_program(name, *other_places):
    return next(filter(None, map(shutil.which, [name, *other_places])), None) or lack(name)


def find_chromium():
    return find_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    """The condition's first true result."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {seconds} s"
        time.sleep(0.02)
    return result


class Process:
    """A program in a process group of its own, which can be started again after it has ended."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log_file, **options):
        """The options go to `Popen`."""
        self.command = [str(word) for word in command]
        self.log_file = log_file
        self.options = options
        self.popen = None
        self._log_start = 0

    @property
    def log(self):
        """All that it has printed, in all its runs."""
        return self.log_file.read_text()

    @property
    def is_running(self):
        return self.popen is not None and self.popen.poll() is None

    def is_ready(self):
        return True

    def has_said(self, text):
        """Since it was last started."""
        return text.encode() in self.log_file.read_bytes()[self._log_start :]

    def start(self, wait=True):
        with self.log_file.open("ab") as log:
            self._log_start = log.tell()
            self.popen = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        try:
            return self.wait_until_ready() if wait else self
        except BaseException:
            self.kill()
            raise

    def wait_until_ready(self):
        wait_until(lambda: not self.is_running or self.is_ready())
        assert self.is_running, self.log
        return self

    def stop(self, stop_signal=None):
        """Ask it to end, and return its exit status."""
        self.popen.send_signal(stop_signal or self.stop_signal)
        try:
            return self.popen.wait(30)
        finally:
            self.kill()

    def kill(self):
        """kill -9, with its children."""
        if self.is_running:
            with suppress(ProcessLookupError):
                os.killpg(self.popen.pid, signal.SIGKILL)
            self.popen.wait()
