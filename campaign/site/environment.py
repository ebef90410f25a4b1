"""Reading the environment for the settings, and refusing values that can't work."""
import os
import secrets
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from platformdirs import user_data_dir

SQLITE = "campaign.site.sqlite"
POSTGRESQL = "campaign.site.postgresql"


def data_folder() -> Path:
    named = os.environ.get("DAYBOOK_DATA_DIR") or user_data_dir("daybook", appauthor=False)
    folder = Path(named).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't write to the data folder {folder}: {error.strerror}. "
            "Name another in DAYBOOK_DATA_DIR."
        ) from error
    return folder


def stored_secret_key(folder: Path) -> str:
    """Made at the first start. Processes that start together all get the same, whole key."""
    key_file = folder / "secret-key"
    if not key_file.exists():
        with open(folder / "secret-key.lock", "a") as lock:
            locks.lock(lock, locks.LOCK_EX)
            if not key_file.exists():
                # A temporary file is readable by its owner alone.
                with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
                    draft.write(secrets.token_urlsafe(48))
                    draft.flush()
                    os.fsync(draft.fileno())
                os.replace(draft.name, key_file)
    return key_file.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {"ENGINE": SQLITE, "NAME": str(folder / "daybook.sqlite3")}
    scheme = url.partition("://")[0]
    if scheme not in ("postgres", "postgresql", "sqlite"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME. Unset it for SQLite."
        )
    config: dict[str, Any] = environ.Env.db_url_config(url)
    if config["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured("DATABASE_URL must end with the database's name.")
    if scheme == "sqlite":
        return config | {"ENGINE": SQLITE}
    if find_spec("psycopg2") is None:
        raise ImproperlyConfigured(
            "PostgreSQL needs psycopg2. In Daybook's checkout, run: pip install '.[postgres]'"
        )
    options = {"connect_timeout": 5} | config.get("OPTIONS", {})
    return config | {"ENGINE": POSTGRESQL, "OPTIONS": options}


def redis_url(database: dict[str, Any]) -> str:
    url = os.environ.get("REDIS_URL", "")
    if url and not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
    if url and database["ENGINE"] != POSTGRESQL:
        raise ImproperlyConfigured(
            "REDIS_URL is set, but workers need PostgreSQL. Set DATABASE_URL too, "
            "or unset REDIS_URL to run the jobs inside the server."
        )
    return url


def public_url() -> SplitResult:
    """Written as browsers write an origin, and empty if there is none."""
    text = os.environ.get("DAYBOOK_PUBLIC_URL", "").lower().rstrip("/")
    problem = ImproperlyConfigured(
        "DAYBOOK_PUBLIC_URL must look like https://daybook.example.org, with no path."
    )
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        raise problem from None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    is_origin = usual_port and url.hostname and text == f"{url.scheme}://{url.netloc}"
    if text and (not is_origin or url.username):
        raise problem
    return url._replace(netloc=url.netloc.removesuffix(f":{port}")) if port == usual_port else url


def as_url_host(host: str) -> str:
    return f"[{host}]" if ":" in host else host
