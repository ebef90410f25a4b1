"""Celery beat inside the server, for when there is no broker and no worker."""
import threading
import time
from typing import Any

from celery.beat import ScheduleEntry, Scheduler
from django.db import close_old_connections

from campaign.site.celery import app


class TaskThread(threading.Thread):
    """Runs one task whenever it is woken. The task's tracer logs any failure."""

    def __init__(self, task_name: str) -> None:
        # Not waited for at shutdown: a transaction that is cut short is simply done again.
        super().__init__(name=task_name, daemon=True)
        self.due = threading.Event()

    def run(self) -> None:
        while self.due.wait():
            self.due.clear()
            close_old_connections()
            app.tasks[self.name].apply()


class ThreadScheduler(Scheduler):  # type: ignore[misc]
    """Hands a due task to its own thread, as beat would hand it to a worker."""

    # With no broker, there is nothing to connect to.
    producer = None

    def __init__(self) -> None:
        super().__init__(app)
        self.threads = {entry.task: TaskThread(entry.task) for entry in self.schedule.values()}

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        self.threads[entry.task].due.set()

    def run(self) -> None:
        for thread in self.threads.values():
            thread.start()
        while True:
            time.sleep(max(self.tick(), 0))


def start_embedded_beat() -> None:
    app.loader.import_default_modules()
    app.finalize()
    threading.Thread(target=ThreadScheduler().run, name="beat", daemon=True).start()
