"""A thread for each webhook that has something to send.

Were each a task, a few slow receivers could occupy every worker and keep days from ending.
"""
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.utils import timezone

from campaign.webhooks.attempts import begin_attempt, due_webhooks, finish_attempt

# In each process.
MOST_SENDERS = 200
_connections = threading.Semaphore(4)
_logger = logging.getLogger(__name__)


class Sender(threading.Thread):
    def __init__(self, webhook_id: int) -> None:
        # Not waited for at shutdown: a message that is cut short is sent again.
        super().__init__(name=f"webhook-{webhook_id}", daemon=True)
        self.webhook_id = webhook_id

    def run(self) -> None:
        try:
            while self._send_one():
                pass
        except Exception:
            _logger.exception("Webhook %s will be tried again.", self.webhook_id)

    def _send_one(self) -> bool:
        with _database():
            attempt = begin_attempt(self.webhook_id)
        if attempt:
            reply = attempt.send()
            with _database():
                finish_attempt(attempt, reply)
        return attempt is not None


def start_senders() -> list[Sender]:
    busy = [thread.webhook_id for thread in threading.enumerate() if isinstance(thread, Sender)]
    # Those that are failing come last, so that they can't crowd out those that work.
    due = due_webhooks(timezone.now()).exclude(pk__in=busy).order_by("failures", "id")
    room = max(MOST_SENDERS - len(busy), 0)
    senders = [Sender(webhook_id) for webhook_id in due.values_list("id", flat=True)[:room]]
    for sender in senders:
        sender.start()
    return senders


@contextmanager
def _database() -> Iterator[None]:
    """Senders hold no connection while they wait, so many can't use up PostgreSQL's."""
    with _connections:
        try:
            yield
        finally:
            connection.close()
