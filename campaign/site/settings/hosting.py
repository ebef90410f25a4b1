"""What the environment decides."""
import os
from pathlib import Path

import environ
from django.core.management.utils import get_random_secret_key

_env = environ.Env()

DATA_DIR = Path(os.environ.get("DAYBOOK_DATA_DIR") or Path.home() / ".local/share/daybook")
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

_key_file = DATA_DIR / "secret-key"
if not _key_file.exists():
    _key_file.write_text(get_random_secret_key())
SECRET_KEY = _key_file.read_text()

DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
PUBLIC_URL = _env.str("DAYBOOK_PUBLIC_URL", "").rstrip("/")
# Filled in by `daybook serve` when it listens beyond this machine.
LAN_URL = ""

if _env.str("DATABASE_URL", ""):
    _database = _env.db_url("DATABASE_URL")
else:
    _database = {"ENGINE": "campaign.site.sqlite", "NAME": DATA_DIR / "daybook.sqlite3"}
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600}}
