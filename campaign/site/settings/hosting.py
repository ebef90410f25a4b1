"""What the environment decides."""
import os

from campaign.site import environment

DEBUG = False
DATA_DIR = environment.data_folder()
SECRET_KEY = os.environ.get("DAYBOOK_SECRET_KEY") or environment.stored_secret_key(DATA_DIR)

_database = environment.database(DATA_DIR)
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600}}
REDIS_URL = environment.redis_url(_database)

# Celery tasks, and the seconds between their runs. Each also runs when beat starts. Without
# Redis, each has a thread of its own in the server, so a slow one holds up no other.
PERIODIC_TASKS = {
    "campaign.tasks.sweep": 2,
    "campaign.tasks.send_webhooks": 1,
    "campaign.tasks.clear_expired_rows": 3600,
}
if _database["ENGINE"] == environment.SQLITE:
    PERIODIC_TASKS["campaign.site.tasks.back_up_daily"] = 3600

# Lets every GM have the server post to this machine and its network.
PRIVATE_WEBHOOKS = os.environ.get("DAYBOOK_PRIVATE_WEBHOOKS") == "1"

_public = environment.public_url()
PUBLIC_URL = _public.geturl()
# `daybook serve` fills this in, and adds to the hosts, when it listens beyond this machine.
LAN_URL = ""
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if _public.hostname:
    ALLOWED_HOSTS.append(environment.as_url_host(_public.hostname))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# Daybook speaks no TLS itself, so an https address means that a proxy stands before it.
BEHIND_PROXY = _public.scheme == "https"
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains, and preloading, would bind other sites of the same domain.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "campaign.site.logs.DiscreetFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refusal is ordinary play, not news for whoever hosts.
        "django.request": {"level": "ERROR"},
        # Its warnings quote what was typed as a name, which is sometimes a password.
        "axes": {"level": "ERROR"},
    },
}
