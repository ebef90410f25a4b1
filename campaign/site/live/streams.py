"""Server-sent events: the one part of Daybook that runs on the event loop."""
import asyncio
import logging
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import connection

from campaign.event_types import EVERY_TOPIC
from campaign.site.live.poller import News, Watcher, poll
from campaign.site.live.tickets import TICKET_HEADER, Ticket

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

POLL_SECONDS = 0.1
PING_SECONDS = 20
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
logger = logging.getLogger(__name__)


class Streams:
    """Wraps the Django application, and takes over the requests whose answer is a ticket."""

    def __init__(self, django: Application) -> None:
        self._django = django
        # A None in a page's outbox ends its stream.
        self._outboxes: dict[Watcher, asyncio.Queue[str | None]] = {}
        self._poller: asyncio.Task[None] | None = None
        # Set by the timer, and by this process's own writes, which needn't wait for it.
        self._poll_now = asyncio.Event()
        self._database = ThreadPoolExecutor(1, thread_name_prefix="poller")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not scope["path"].endswith("/stream/"):
            await self._django(scope, receive, send)
            if scope["method"] != "GET":
                self._poll_now.set()
            return
        ticket = None

        async def send_unless_ticket(message: Message) -> None:
            nonlocal ticket
            ticket = ticket or dict(message.get("headers", ())).get(TICKET_HEADER.encode())
            if not ticket:
                await send(message)

        await self._django(scope, receive, send_unless_ticket)
        if ticket:
            await self._stream(Ticket.parse(ticket), receive, send)

    def end_all(self) -> None:
        """Open streams would keep the server from shutting down."""
        for outbox in self._outboxes.values():
            outbox.put_nowait(None)

    async def _stream(self, ticket: Ticket, receive: Receive, send: Send) -> None:
        watcher = Watcher(ticket, ticket.last_event)
        outbox = self._outboxes[watcher] = asyncio.Queue()
        outbox.put_nowait(_frame("ready"))
        if ticket.is_behind:
            outbox.put_nowait(_frame("changed", EVERY_TOPIC, ticket.last_event))
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll_while_watched())

        async def end_on_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            outbox.put_nowait(None)

        listener = asyncio.create_task(end_on_disconnect())
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while (frame := await outbox.get()) is not None:
                body = frame.encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            listener.cancel()
            del self._outboxes[watcher]

    async def _poll_while_watched(self) -> None:
        loop = asyncio.get_running_loop()
        next_ping = loop.time() + PING_SECONDS
        while self._outboxes:
            for news in await loop.run_in_executor(self._database, _poll, list(self._outboxes)):
                self._tell(news)
            if loop.time() > next_ping:
                next_ping = loop.time() + PING_SECONDS
                for outbox in self._outboxes.values():
                    outbox.put_nowait(_frame("ping"))
            timer = loop.call_later(POLL_SECONDS, self._poll_now.set)
            await self._poll_now.wait()
            self._poll_now.clear()
            timer.cancel()

    def _tell(self, news: News) -> None:
        if (outbox := self._outboxes.get(news.watcher)) is None:
            return
        if news.topics is None:
            outbox.put_nowait(_frame("gone"))
            outbox.put_nowait(None)
        else:
            outbox.put_nowait(_frame("changed", " ".join(sorted(news.topics)), news.watcher.cursor))


def _poll(watchers: Sequence[Watcher]) -> list[News]:
    try:
        return poll(watchers)
    except Exception:
        # Cursors haven't moved, so the next poll, on a new connection, misses nothing.
        logger.exception("Could not read new events.")
        connection.close()
        return []


def _frame(event: str, data: str = "-", number: int | None = None) -> str:
    return f"event: {event}\ndata: {data}\n" + ("\n" if number is None else f"id: {number}\n\n")
