"""The web server: Django as WSGI on a few threads, with the event streams beside it."""
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from campaign.site.live.streams import Streams

THREADS = 8


class Server(uvicorn.Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int) -> None:
        django = get_wsgi_application()

        def closing_responses(environ: Any, start_response: Any) -> Iterator[bytes]:
            # a2wsgi never closes a response, and Django tidies its connections on that.
            with closing(django(environ, start_response)) as response:
                yield from response

        self.streams = Streams(WSGIMiddleware(closing_responses, workers=THREADS))
        super().__init__(
            uvicorn.Config(
                self.streams,
                host=host,
                port=port,
                interface="asgi3",
                lifespan="off",
                ws="none",
                access_log=False,
                log_level="warning",
            )
        )

    async def shutdown(self, sockets: Any = None) -> None:
        self.streams.end_all()
        await super().shutdown(sockets)
