"""The Celery application: `celery -A campaign.site worker`, and `celery -A campaign.site beat`."""
import sys
from datetime import datetime, timezone
from typing import Any

from celery import Celery, signals
from django.apps import apps
from django.conf import settings

from campaign.site.cli import load_settings

load_settings()

_LONG_AGO = datetime(2000, 1, 1, tzinfo=timezone.utc)

# The fix-ups prepare Django inside a worker. They also put the current folder on the import
# path, which a server shouldn't do.
app = Celery("daybook", fixups=None if settings.REDIS_URL else [])
app.set_default()
app.conf.update(
    imports=sorted({task.rpartition(".")[0] for task in settings.PERIODIC_TASKS}),
    beat_schedule={
        task: {
            "task": task,
            "schedule": seconds,
            "last_run_at": _LONG_AGO,
            "options": {"expires": max(seconds, 30)},
        }
        for task, seconds in settings.PERIODIC_TASKS.items()
    },
    # Keeps no file of past runs: every task finds out for itself what is due.
    beat_scheduler="celery.beat:Scheduler",
    broker_url=settings.REDIS_URL or "memory://localhost/",
    task_always_eager=not settings.REDIS_URL,
    task_ignore_result=True,
    result_expires=None,
    # When Redis is away, give up on a message quickly, and never on Redis.
    task_publish_retry=False,
    broker_transport_options={"socket_timeout": 5, "socket_connect_timeout": 5},
    broker_connection_max_retries=None,
    # No limit. A worker that reaches one stalls for a second or so, and would then discard a
    # backlog of expired tasks more slowly than beat adds to it.
    worker_prefetch_multiplier=0,
    worker_hijack_root_logger=False,
)


@signals.import_modules.connect
def require_broker(**details: Any) -> None:
    # Inside the server, Django is ready by now. Under the `celery` command, it isn't.
    if not settings.REDIS_URL and not apps.ready:
        sys.exit("Workers and beat need REDIS_URL. Without it, `daybook serve` runs the jobs.")
