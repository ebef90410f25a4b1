"""The web server: Django as WSGI on a few threads, with the event streams beside it."""
import asyncio
import gc
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from campaign.site.live.streams import Application, Message, Receive, Send, Streams

THREADS = 8
# How long requests in progress get to finish at shutdown.
GRACE_SECONDS = 3


class Server(uvicorn.Server):  # type: ignore[misc]
    def __init__(self) -> None:
        django = get_wsgi_application()

        def closing_responses(environ: Any, start_response: Any) -> Iterator[bytes]:
            # a2wsgi never closes a response, and Django tidies its connections on that.
            with closing(django(environ, start_response)) as response:
                yield from response

        threads = WSGIMiddleware(closing_responses, workers=THREADS)
        self.streams = Streams(with_whole_bodies(threads))
        super().__init__(
            uvicorn.Config(
                self.streams,
                interface="asgi3",
                lifespan="off",
                ws="none",
                # The settings decide what is logged, and whether a proxy is believed.
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                # Longer than proxies keep an idle connection, so that they close it first.
                timeout_keep_alive=130,
            )
        )

    async def startup(self, sockets: Any = None) -> None:
        # What is loaded by now lasts for good, so the collector needn't keep walking it.
        gc.freeze()
        await super().startup(sockets)

    async def shutdown(self, sockets: Any = None) -> None:
        self.streams.end_all()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def with_whole_bodies(application: Application) -> Application:
    """Gathers any body but a large upload before a thread is spent on its request.

    A phone that loses its signal then ties up nothing, and half a form is never acted on.
    """

    async def gathering(scope: Message, receive: Receive, send: Send) -> None:
        length = int(dict(scope["headers"]).get(b"content-length", 0))
        if not 0 < length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return await application(scope, receive, send)
        body = bytearray()
        while len(body) < length:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message["body"]

        async def receive_gathered() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        await application(scope, receive_gathered, send)

    return gathering
